#include "functions/qualities.hpp"

namespace sqlexplain {
namespace {

using enum Release;

struct Row {
  Quality quality;
  /// Names of function rows, each with a space on both sides.
  std::string_view names;
  ReleaseSet releases = kEveryRelease;
};

constexpr Row kRows[] = {
    {Quality::NoGeneratedCode,
     " aggregate reduce array_sort exists filter forall map_filter map_zip_with transform"
     " transform_keys transform_values zip_with from_json java_method reflect "},
    {Quality::NoGeneratedCode, " to_csv ", until(v3_2)},
    {Quality::NoGeneratedCode,
     " hll_sketch_estimate hll_union theta_difference theta_intersection theta_sketch_estimate "
     "theta_union approx_top_k_estimate ",
     since(v3_5)},
    {Quality::NoGeneratedCode,
     " from_csv to_json get_json_object json_array_length json_object_keys parse_url"
     " sentences xpath xpath_boolean xpath_double xpath_float xpath_int xpath_long xpath_number"
     " xpath_short xpath_string ",
     until(v3_5)},
    {Quality::EntersBranches,
     " isnull isnotnull abs bin factorial hex acos acosh asin asinh atan atanh cbrt ceil cos cosh"
     " cot degrees exp expm1 floor ln log10 log1p log2 radians rint signum sin sinh sqrt tan tanh"
     " atan2 hypot log pow power round bround upper lower ascii base64 bit_length chr char length"
     " find_in_set like rlike startswith endswith contains last_day add_months date_add date_sub"
     " datediff array_distinct "},
    {Quality::IgnoresOrder, " min max count bit_and bit_or bit_xor "},
    {Quality::IgnoresOrderIfExact,
     " sum avg stddev stddev_samp stddev_pop variance var_samp var_pop skewness kurtosis "},
    {Quality::IgnoresDuplicates, " min max "},
    {Quality::IgnoresDuplicates, " bit_and bit_or collect_set ", since(v3_2)},
    {Quality::ZeroForNoRows, " count approx_count_distinct "},
    {Quality::EmptyForNoRows, " collect_list collect_set "},
    {Quality::NumbersRows, " row_number rank dense_rank "},
    {Quality::FiltersItems, " filter map_filter "},
    {Quality::Explodes, " explode explode_outer "},
    {Quality::ParsesBySchema, " from_json "},
    {Quality::ParsesBySchema, " from_csv ", since(v3_2)},
};

bool lists(std::string_view names, std::string_view name) {
  for (std::size_t at = names.find(name, 1); at != std::string_view::npos;
       at = names.find(name, at + 1)) {
    if (names[at - 1] == ' ' && names.substr(at + name.size()).starts_with(' ')) return true;
  }
  return false;
}

}  // namespace

bool has_quality(ExprRef expr, Quality quality, const Dialect& dialect) {
  const auto* call = expr->as<Call>();
  return call != nullptr && any_of(kRows, [&](const Row& row) {
           return row.quality == quality && row.releases.has(dialect.release()) &&
                  lists(row.names, call->function->name);
         });
}

}  // namespace sqlexplain
