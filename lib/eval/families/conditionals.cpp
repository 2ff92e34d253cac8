#include <cmath>

#include "eval/families.hpp"
#include "eval/ordering.hpp"

namespace sqlexplain::eval {
namespace {

/// Conditions and values in turn, with an optional last value. `if` has the same shape.
Value first_true_branch(Arguments& in) {
  for (std::size_t i = 0; i + 1 < in.count(); i += 2) {
    if (in[i].boolean()) return in[i + 1];
  }
  return in.count() % 2 == 1 ? in[in.count() - 1] : Value();
}

Value coalesce(Arguments& in) {
  for (std::size_t i = 0; i < in.count(); ++i) {
    if (!in.is_null(i)) return in[i];
  }
  return {};
}

template <int Direction>
Value extremum(Arguments& in) {
  Value best;
  for (const Value& value : in.all()) {
    if (value.is_null()) continue;
    if (best.is_null() || Direction * compare(value, best, in.result, in.dialect) > 0) best = value;
  }
  return best;
}

constexpr Computation kComputations[] = {
    {"if", first_true_branch, OnNull::Ask},
    {"when", first_true_branch, OnNull::Ask},
    {"coalesce", coalesce, OnNull::Ask},
    {"greatest", extremum<1>, OnNull::Ask},
    {"least", extremum<-1>, OnNull::Ask},
    {"nanvl", [](Arguments& in) { return std::isnan(in.real(0)) ? in[1] : in[0]; }, OnNull::Ask},
};

}  // namespace

List<Computation> conditional_computations() { return kComputations; }

}  // namespace sqlexplain::eval
