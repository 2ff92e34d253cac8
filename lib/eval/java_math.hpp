#pragma once

/// Elementary functions that agree with Java's to the last bit, or give up.
namespace sqlexplain::eval {

/// `StrictMath` fixes the algorithms of these two, and the C library's round differently.
double strict_exp(double x);
double strict_log(double x);

[[noreturn]] void unknown_last_digit();

/// Java promises only a result within some error of the exact one. This gives the double nearest
/// to `exact` if no other is within `error` units in the last place, and is unknown otherwise.
double only_candidate(long double exact, double error);

}  // namespace sqlexplain::eval
