#include <cmath>
#include <numbers>

#include "dialect/behaviors.hpp"
#include "eval/arithmetic.hpp"
#include "eval/java_math.hpp"
#include "eval/numbers.hpp"
#include "functions/scalar_rows.hpp"

namespace sqlexplain::rows {
namespace {

/// `asinh` and `acosh` stay finite where the square of their argument does not.
constexpr Behavior kAreaFunctionsAvoidOverflow{since(v4_0)};
/// The release runs on Java 17, which converts angles with one multiplication.
constexpr Behavior kAnglesConvertInOneStep{since(v3_4)};

constexpr Parameter kMeasure = one_of(Double, YearMonth, DayTime);

using Wide = long double;

/// Bounds on Java's error, in hundredths of a unit in the last place.
constexpr int kOfPowers = 70;
constexpr int kTight = 85;
constexpr int kLoose = 99;

template <Wide (*Exact)(Wide), int Error>
double within(double x) {
  return only_candidate(Exact(x), Error / 100.0);
}

template <double (*Compute)(double)>
Value of_real(Arguments& in) {
  return Value::of_real(Compute(in.real(0)));
}

template <double (*Compute)(double)>
Value reciprocal(Arguments& in) {
  return Value::of_real(1 / Compute(in.real(0)));
}

constexpr auto kSine = within<sinl, kTight>;
constexpr auto kCosine = within<cosl, kTight>;
constexpr auto kTangent = within<tanl, kTight>;
constexpr auto kLogOfNext = within<log1pl, kTight>;
constexpr auto kExpLessOne = within<expm1l, kTight>;

double natural_log(double x, const Dialect& dialect) {
  return dialect.has(behavior::kStrictMath) ? strict_log(x) : within<logl, kTight>(x);
}

Value exponential(Arguments& in) {
  const bool strict = in.dialect.has(behavior::kStrictMath);
  return Value::of_real(strict ? strict_exp(in.real(0)) : within<expl, kTight>(in.real(0)));
}

Value log_to_base(double base, double x, const Dialect& dialect) {
  return base <= 0 || x <= 0 ? Value()
                             : Value::of_real(natural_log(x, dialect) / natural_log(base, dialect));
}

Value power(Arguments& in) {
  const double base = in.real(0);
  const double exponent = in.real(1);
  // C makes an exception for a base of one.
  if (std::isnan(exponent) || (std::abs(base) == 1 && std::isinf(exponent)))
    return Value::of_real(NAN);
  if (exponent == 2) return Value::of_real(base * base);
  if (exponent == -1) return Value::of_real(1 / base);
  if (exponent == 0.5 && base > 0) return Value::of_real(std::sqrt(base));
  return Value::of_real(only_candidate(powl(base, exponent), kOfPowers / 100.0));
}

/// Java builds the three hyperbolic functions from `exp` and `expm1`, rounding at each step.
double hyperbolic_sine(double x) {
  const double size = std::abs(x);
  if (!(size >= 0x1p-28 && size < 700)) return within<sinhl, kLoose>(x);
  const double half = std::copysign(0.5, x);
  if (size >= 22) return half * strict_exp(size);
  const double t = kExpLessOne(size);
  return size < 1 ? half * (2 * t - t * t / (t + 1)) : half * (t + t / (t + 1));
}

double hyperbolic_cosine(double x) {
  const double size = std::abs(x);
  if (!(size > 0 && size < 700)) return within<coshl, kLoose>(x);
  if (size >= 0.35) return 0.5 * strict_exp(size) + (size < 22 ? 0.5 / strict_exp(size) : 0);
  if (size > 0.34) unknown_last_digit();
  const double t = kExpLessOne(size);
  return 1 + t * t / (2 * (1 + t));
}

double hyperbolic_tangent(double x) {
  const double size = std::abs(x);
  if (!(size > 0 && size < 22)) return std::tanh(x);
  const double t = kExpLessOne(size >= 1 ? 2 * size : -2 * size);
  return std::copysign(size >= 1 ? 1 - 2 / (t + 2) : -t / (t + 2), x);
}

template <int Offset>
Value area_function(Arguments& in) {
  const double x = in.real(0);
  if (Offset == 1 && std::isinf(x)) return in[0];
  if (in.dialect.has(kAreaFunctionsAvoidOverflow)) {
    if (Offset == -1 && x < 1) return Value::of_real(NAN);
    if (std::isinf(x * x))
      return Value::of_real(std::copysign(strict_log(2) + strict_log(std::abs(x)), x));
  }
  return Value::of_real(strict_log(x + std::sqrt(x * x + Offset)));
}

double area_tangent(double x) {
  if (std::abs(x) >= 1) return std::atanh(x);
  return 0.5 * (kLogOfNext(x) - kLogOfNext(-x));
}

Value arc_tangent_of_two(Arguments& in) {
  const double y = in.real(0) + 0.0;
  const double x = in.real(1) + 0.0;
  const bool on_axis = x == 0 || y == 0 || !std::isfinite(x) || !std::isfinite(y);
  if (on_axis) return Value::of_real(std::atan2(y, x));
  if (x < 0) unknown_last_digit();
  return Value::of_real(within<atanl, kTight>(y / x));
}

template <bool ToDegrees>
Value angle(Arguments& in) {
  const double x = in.real(0);
  if (in.dialect.has(kAnglesConvertInOneStep))
    return Value::of_real(x * (ToDegrees ? 57.29577951308232 : 0.017453292519943295));
  return Value::of_real(ToDegrees ? x * 180 / std::numbers::pi : x / 180 * std::numbers::pi);
}

Value absolute(Arguments& in) {
  const Value& value = in[0];
  if (value.integer() >= 0 && value.unscaled() >= 0 && !std::signbit(value.real())) return value;
  if (in.result.is_integral() && !in.dialect.has(behavior::kAnsiChecksDatesAndSigns)) {
    return wrapped_value(-static_cast<Int128>(value.integer()), in.result);
  }
  return negated(value, in.result, in.dialect);
}

Value sign(Arguments& in) {
  const double x = as_double(in[0], in.type(0));
  return Value::of_real(x == 0 || std::isnan(x) ? x : std::copysign(1, x));
}

Value factorial(Arguments& in) {
  constexpr std::int64_t kLargestThatFits = 20;
  if (in.integer(0) < 0 || in.integer(0) > kLargestThatFits) return {};
  std::int64_t product = 1;
  for (std::int64_t factor = 2; factor <= in.integer(0); ++factor) product *= factor;
  return Value::of_integer(product);
}

Value bucket_of(Arguments& in) {
  const double value = as_double(in[0], in.type(0));
  const double first = as_double(in[1], in.type(1));
  const double last = as_double(in[2], in.type(2));
  const std::int64_t buckets = in.integer(3);
  if (buckets <= 0 || buckets == INT64_MAX || std::isnan(value) || first == last ||
      !std::isfinite(first) || !std::isfinite(last)) {
    return {};
  }
  if (first < last ? value < first : value > first) return Value::of_integer(0);
  if (first < last ? value >= last : value <= last) return Value::of_integer(buckets + 1);
  return wrapped_value(
      Int128{1} + saturated(static_cast<double>(buckets) * (value - first) / (last - first), kLong),
      kLong);
}

Value eulers_number(Arguments& /*in*/) { return Value::of_real(std::numbers::e); }
Value pi(Arguments& /*in*/) { return Value::of_real(std::numbers::pi); }

Value log_to_e(Arguments& in) {
  return in.real(0) <= 0 ? Value() : Value::of_real(natural_log(in.real(0), in.dialect));
}

Value log_to_ten(Arguments& in) {
  return in.real(0) <= 0 ? Value() : of_real<within<log10l, kLoose>>(in);
}

Value log_of_next(Arguments& in) { return in.real(0) <= -1 ? Value() : of_real<kLogOfNext>(in); }
Value log_to_two(Arguments& in) { return log_to_base(2, in.real(0), in.dialect); }
Value logarithm(Arguments& in) { return log_to_base(in.real(0), in.real(1), in.dialect); }

Value hypotenuse(Arguments& in) {
  return Value::of_real(only_candidate(hypotl(in.real(0), in.real(1)), 1));
}

/// A function of one double. Most of them print in upper case.
constexpr Function real(std::string_view name, Spelling label, Computation compute,
                        ReleaseSet releases = kEveryRelease, Trait more = Trait::EntersBranches) {
  Function row = scalar(name, {Double}, kDouble, compute, "1.0", releases).with(more);
  row.label = label;
  return row.with(Nulls::Always);
}

constexpr Function real_of_two(std::string_view name, Spelling label, Computation compute) {
  Function row = scalar(name, {Double, Double}, kDouble, compute, "3, 4");
  row.label = label;
  return row.with(Trait::EntersBranches);
}

constexpr Function signum(Parameter number, ReleaseSet releases) {
  Function row = real("signum", "SIGNUM", sign, releases).also("sign");
  row.parameters = {number};
  return row;
}

ExprRef build_logarithm(const Invocation& call) {
  if (call.arguments.size() == 2) return make_call(call.tree, call.function, call.arguments);
  return make_call(call.tree, call.function, {make_call(call.tree, "e", {}), call.arguments[0]});
}

Mismatch check_bucket_bounds(const CallSite& site) {
  const TypeKind kind = site.type(0).kind();
  return site.type(1).is(kind) && site.type(2).is(kind) ? Mismatch{}
                                                        : Mismatch{&mismatch::kDifferingTypes};
}

constexpr Function width_bucket(Parameter bound, ReleaseSet releases) {
  Function row = scalar("width_bucket", {bound, bound, bound, Long}, kLong, bucket_of,
                        "35, 0, 100, 10", releases);
  row.check = check_bucket_bounds;
  return row.with(Nulls::Always);
}

constexpr Function kMathRows[] = {
    {.name = "abs",
     .id = Fn::Abs,
     .releases = before(v3_3),
     .parameters = {Numeric},
     .result = type_of_argument<0>,
     .traits = kStrictNullIntolerant | Trait::EntersBranches,
     .plan = Spelling("").from(v3_2, "abs({0}, {ansi})"),
     .compute = absolute,
     .example = "-7"},
    scalar("abs", {one_of(Numeric, DayTime, YearMonth)}, type_of_argument<0>, absolute, "-7",
           since(v3_3))
        .with(Trait::EntersBranches)
        .with(Fn::Abs),
    signum(Double, before(v3_3)),
    signum(kMeasure, since(v3_3)),
    {.name = "e", .result = kDouble, .label = "E", .compute = eulers_number},
    {.name = "pi", .result = kDouble, .label = "PI", .compute = pi},

    real("sqrt", "SQRT", of_real<sqrt>),
    real("cbrt", "CBRT", of_real<within<cbrtl, kOfPowers>>),
    real("exp", "EXP", exponential),
    real("expm1", "EXPM1", of_real<kExpLessOne>),
    real("ln", Spelling("LOG").from(v3_0, "ln"), log_to_e),
    real("log10", "LOG10", log_to_ten),
    real("log1p", "LOG1P", log_of_next),
    real("log2", "LOG2", log_to_two),
    {.name = "log",
     .parameters = {Double, optional(Double)},
     .result = kDouble,
     .nulls = Nulls::Always,
     .traits = Trait::NullIntolerant | Trait::EntersBranches,
     .label = "LOG",
     .build = build_logarithm,
     .compute = logarithm,
     .example = "2, 8"},
    real_of_two("power", "POWER", power).also("pow"),
    real_of_two("hypot", "HYPOT", hypotenuse),
    real("rint", Spelling("ROUND").from(v3_0, "rint"), of_real<rint>),

    real("sin", "SIN", of_real<kSine>),
    real("cos", "COS", of_real<kCosine>),
    real("tan", "TAN", of_real<kTangent>),
    real("cot", "COT", reciprocal<kTangent>),
    real("sec", "SEC", reciprocal<kCosine>, since(v3_3), Trait::None),
    real("csc", "CSC", reciprocal<kSine>, since(v3_3), Trait::None),
    real("asin", "ASIN", of_real<within<asinl, kTight>>),
    real("acos", "ACOS", of_real<within<acosl, kTight>>),
    real("atan", "ATAN", of_real<within<atanl, kTight>>),
    real_of_two("atan2", "ATAN2", arc_tangent_of_two),
    real("sinh", "SINH", of_real<hyperbolic_sine>),
    real("cosh", "COSH", of_real<hyperbolic_cosine>),
    real("tanh", "TANH", of_real<hyperbolic_tangent>),
    real("asinh", "ASINH", area_function<1>, since(v3_0)),
    real("acosh", "ACOSH", area_function<-1>, since(v3_0)),
    real("atanh", "ATANH", of_real<area_tangent>, since(v3_0)),
    real("degrees", "DEGREES", angle<true>),
    real("radians", "RADIANS", angle<false>),

    scalar("factorial", {Int}, kLong, factorial, "5")
        .with(Trait::EntersBranches)
        .with(Nulls::Always),
    width_bucket(Double, between(v3_1, v3_3)),
    width_bucket(kMeasure, since(v3_3)),
};

}  // namespace

Family math_functions() { return family_of<kMathRows>(); }

}  // namespace sqlexplain::rows
