// Moments, correlation and linear regression.
#include "functions/aggregate_rows.hpp"

namespace sqlexplain::rows {
namespace {

constexpr Function moment(std::string_view name) {
  return {.name = name,
          .id = Fn::Moment,
          .parameters = {Double},
          .result = kDouble,
          .nulls = Nulls::Always,
          .traits = Trait::Aggregate | Trait::IgnoresOrderIfExact,
          .example = "n"};
}

constexpr Function of_pairs(std::string_view name, Parameter operand = Double,
                            ResultType result = kDouble, Nulls nulls = Nulls::Always) {
  return {.name = name,
          .parameters = {operand, operand},
          .result = result,
          .nulls = nulls,
          .traits = Trait::Aggregate,
          .example = "n, n * n"};
}

constexpr ReleaseSet kWithRegression = since(v3_3);

constexpr Function kStatisticsRows[] = {
    moment("stddev_samp").also("stddev").also("std"),
    moment("stddev_pop"),
    moment("var_samp").also("variance"),
    moment("var_pop"),
    moment("skewness"),
    moment("kurtosis"),
    of_pairs("corr"),
    of_pairs("covar_pop"),
    of_pairs("covar_samp"),
    // The dependent variable y comes first.
    of_pairs("regr_count", Numeric, kLong, Nulls::Never).limited_to(kWithRegression),
    of_pairs("regr_avgy", Numeric, average_of_argument<0>).limited_to(kWithRegression),
    of_pairs("regr_avgx", Numeric, average_of_argument<1>).limited_to(kWithRegression),
    of_pairs("regr_intercept").limited_to(since(v3_4)),
    of_pairs("regr_slope").limited_to(since(v3_4)),
    of_pairs("regr_r2").limited_to(kWithRegression),
    of_pairs("regr_sxx").limited_to(since(v3_4)),
    of_pairs("regr_sxy").limited_to(since(v3_4)),
    of_pairs("regr_syy").limited_to(since(v3_4)),
};

}  // namespace

Family statistical_functions() { return family_of<kStatisticsRows>(); }

}  // namespace sqlexplain::rows
