#include "eval/families.hpp"
#include "types/type_text.hpp"

namespace sqlexplain::eval {
namespace {

/// Where the error has a class, the message is the one value of a map of parameters.
Value raise_error(Arguments& in) {
  if (in.count() == 1) fail(error::kRaisedByUser, {in.text(0)});
  if (in.text(0) != error::kRaisedByUser.error_class) unknown("an error of another class");
  fail(error::kRaisedByUser, {in.items(1).back().text()});
}

Value assert_true(Arguments& in) {
  if (!in[0].boolean()) fail(error::kRaisedByUser, {"the condition is not true"});
  return {};
}

constexpr Computation kComputations[] = {
    {"raise_error", raise_error, OnNull::Ask},
    {"assert_true", assert_true, OnNull::Ask},
    {"typeof", [](Arguments& in) { return in.make_text(type_name(in.type(0), in.dialect)); },
     OnNull::Ask},
};

}  // namespace

List<Computation> assertion_computations() { return kComputations; }

}  // namespace sqlexplain::eval
