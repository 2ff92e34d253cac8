#include "functions/listings.hpp"

namespace sqlexplain {
namespace {

constexpr Field kKeywordFields[] = {{"keyword", kString, false}, {"reserved", kBoolean, false}};
constexpr Field kCollationFields[] = {{"CATALOG", kString, false},
                                      {"SCHEMA", kString, false},
                                      {"NAME", kString, false},
                                      {"LANGUAGE", kString},
                                      {"COUNTRY", kString},
                                      {"ACCENT_SENSITIVITY", kString, false},
                                      {"CASE_SENSITIVITY", kString, false},
                                      {"PAD_ATTRIBUTE", kString, false},
                                      {"ICU_VERSION", kString}};

template <const auto& Fields>
constexpr Field kRow{"", Type::nested(TypeKind::Struct, Fields, std::size(Fields))};

template <const auto& Fields>
constexpr Function listing(std::string_view name, ReleaseSet releases) {
  return {.name = name,
          .releases = releases,
          .result = Type::nested(TypeKind::Array, &kRow<Fields>, 1),
          .traits = Trait::Generator | Trait::Internal};
}

constexpr Function kListings[] = {
    listing<kCollationFields>("collations", since(v4_0)),
    listing<kKeywordFields>("sql_keywords", since(v3_5)),
    {.name = "python_worker_logs", .releases = since(v4_1), .traits = Trait::Unmodelled},
};

}  // namespace

const Function* find_listing(std::string_view name, const Dialect& dialect) {
  for (const Function& row : kListings) {
    if (row.name == name && row.releases.has(dialect.release())) return &row;
  }
  return nullptr;
}

}  // namespace sqlexplain
