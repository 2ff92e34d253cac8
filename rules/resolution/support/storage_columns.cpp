#include "rules/resolution/support/storage_columns.hpp"

#include "base/text.hpp"
#include "catalog/providers.hpp"
#include "diagnostics/error.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// File tables and Delta tables have `_metadata`.
constexpr Behavior kFilesHaveMetadataColumn = or_on_databricks(since(v3_3));
constexpr Behavior kIcebergHasStorageColumns{since(v3_2)};
constexpr Behavior kSpecIdIsNullable{since(v4_0)};
/// `_metadata` has the block of a file that a row came from, and for Parquet the row's place.
constexpr Behavior kMetadataLocatesRows = or_on_databricks(since(v3_4));
constexpr Behavior kDeltaShowsRowIndex{between(v3_4, v3_5)};

constexpr std::string_view kMetadata = "_metadata";
constexpr std::string_view kUnmodelledOfIceberg[] = {"_partition", "_row_id",
                                                     "_last_updated_sequence_number"};
constexpr Field kFileFacts[] = {
    {"file_path", kString, false},       {"file_name", kString, false},
    {"file_size", kLong, false},         {"file_block_start", kLong, false},
    {"file_block_length", kLong, false}, {"file_modification_time", kTimestamp, false},
    {"row_index", kLong, false}};

std::vector<Field> storage_fields(const Provider& provider, const Tree& tree) {
  const Dialect& dialect = tree.dialect;
  if (&provider == &provider::kIceberg && dialect.has(kIcebergHasStorageColumns)) {
    return {{"_spec_id", kInt, dialect.has(kSpecIdIsNullable)},
            {"_file", kString, false},
            {"_pos", kLong, false},
            {"_deleted", kBoolean, false}};
  }
  const bool has_files = &provider == &provider::kDelta ||
                         (provider.kind == ProviderKind::FileSource &&
                          &provider != &provider::kJdbc && &provider != &provider::kOtherSource);
  if (!has_files || !dialect.has(kFilesHaveMetadataColumn)) return {};
  const bool has_row_index = provider.name == provider::kParquet.name ||
                             (&provider == &provider::kDelta && dialect.has(kDeltaShowsRowIndex));
  const auto is_present = [&](const Field& fact) {
    if (fact.name != "row_index" && !fact.name.starts_with("file_block")) return true;
    return dialect.has(kMetadataLocatesRows) && (fact.name != "row_index" || has_row_index);
  };
  return {{kMetadata, tree.struct_of(filtered(List<Field>(kFileFacts), is_present)), false}};
}

bool mentions(std::string_view sql, std::string_view name) {
  for (std::size_t at = sql.find('_'); at != sql.npos; at = sql.find('_', at + 1)) {
    if (equals_ignoring_case(sql.substr(at, name.size()), name)) return true;
  }
  return false;
}

}  // namespace

ExprVector storage_columns(const Provider& provider, Tree& tree) {
  const std::vector<Field> fields = storage_fields(provider, tree);
  const std::string_view sql = tree.source(tree.origin.source).text;
  if (!any_of(fields, [&](const Field& field) { return mentions(sql, field.name); })) return {};
  return mapped(fields, [&](const Field& field) {
    return tree.make(
        Attribute{field.name, tree.new_id(), field.type, field.nullable, {}, {.of_storage = true}});
  });
}

void refuse_other_storage_columns(Names name, PlanRef plan, Span span) {
  const Dialect& dialect = plan->tree->dialect;
  const bool is_metadata = contains(name, kMetadata);
  const auto may_have_it = [&](PlanRef below) {
    const auto* relation = below->as<Relation>();
    if (relation == nullptr) return false;
    if (relation->provider == &provider::kIceberg)
      return contains(kUnmodelledOfIceberg, name.back());
    const bool is_plain =
        relation->provider->kind == ProviderKind::FileSource && !relation->name.name.empty();
    return is_metadata &&
           (dialect.on_databricks() || (dialect.has(kFilesHaveMetadataColumn) && !is_plain));
  };
  if (find(plan, kAny<Relation>, may_have_it) != nullptr) {
    raise(error::kUnsupported, span,
          {formatted("the column {} here", is_metadata ? kMetadata : name.back())});
  }
}

}  // namespace sqlexplain
