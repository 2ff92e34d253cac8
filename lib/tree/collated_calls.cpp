#include "tree/collated_calls.hpp"

#include "tree/tree.hpp"
#include "types/collation.hpp"

namespace sqlexplain {
namespace {

constexpr ErrorKind kUnfitCollation{"DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE",
                                    "argument {0} is a {1}, but {3}"};

/// The strings that these give have the collation of their first argument.
constexpr std::string_view kKeepCollation[] = {"array_join",
                                               "btrim",
                                               "concat_ws",
                                               "conv",
                                               "format_string",
                                               "hex",
                                               "initcap",
                                               "json_tuple",
                                               "left",
                                               "lower",
                                               "lpad",
                                               "ltrim",
                                               "make_valid_utf8",
                                               "mask",
                                               "regexp_extract",
                                               "regexp_extract_all",
                                               "regexp_replace",
                                               "regexp_substr",
                                               "repeat",
                                               "replace",
                                               "right",
                                               "rpad",
                                               "rtrim",
                                               "sentences",
                                               "split",
                                               "split_part",
                                               "str_to_map",
                                               "substring_index",
                                               "translate",
                                               "trim",
                                               "try_validate_utf8",
                                               "upper",
                                               "validate_utf8"};

/// Their first argument is matched with a regular expression.
constexpr std::string_view kMatchPatterns[] = {
    "ilike",        "like",           "likeall",
    "likeany",      "notlikeall",     "notlikeany",
    "regexp_count", "regexp_extract", "regexp_extract_all",
    "regexp_instr", "regexp_replace", "regexp_substr",
    "rlike",        "split"};

constexpr std::string_view kSearch[] = {
    "btrim", "contains",   "endswith",   "instr",      "locate",          "ltrim",     "replace",
    "rtrim", "split_part", "startswith", "str_to_map", "substring_index", "translate", "trim"};

/// Empty if the function takes this string at this position.
std::string_view objection(std::string_view function, std::size_t position, Type string) {
  const bool matches = contains(kMatchPatterns, function);
  if (matches && position != 1 && !is_binary_or_lowercase(string))
    return "a pattern works only with UTF8_BINARY and UTF8_LCASE";
  if (contains(kSearch, function) && ignores_only_accents(string))
    return "this function cannot ignore accents unless it ignores case too";
  if ((matches || function == "str_to_map") && ignores_trailing_spaces(string))
    return "this function takes no RTRIM collation";
  return "";
}

}  // namespace

Type collated_result(const CallSite& site, Type plain) {
  const Type first = site.type(0).is_array() ? site.type(0).element() : site.type(0);
  if (!first.is_string() || !contains(kKeepCollation, site.call.function->name)) return plain;
  return with_strings_as(plain, first, site.tree);
}

Mismatch check_collations(const CallSite& site) {
  for (std::size_t i = 0; i < site.count(); ++i) {
    if (site.type(i).collation() == 0) continue;
    const std::string_view reason = objection(site.call.function->name, i, site.type(i));
    if (!reason.empty()) return {&kUnfitCollation, i, reason};
  }
  return {};
}

}  // namespace sqlexplain
