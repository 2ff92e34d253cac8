#include "rules/resolution/support/time_windows.hpp"

#include "diagnostics/datetime_errors.hpp"
#include "functions/builtins.hpp"
#include "tree/columns.hpp"
#include "tree/transform.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// The bounds of a time window are marked as nullable.
constexpr Behavior kWindowBoundsKnownNullable{since(v3_3)};

ExprRef convert_precisely(ExprRef value, Type from, Type to, Tree& tree) {
  return tree.make(Call{.function = &builtin(Fn::PreciseTimestampConversion, tree.dialect),
                        .arguments = {value},
                        .type_argument = to,
                        .text_argument = type_constructor(from, tree.dialect)});
}

PlanRef with_call_replaced(PlanRef plan, ExprRef call, ExprRef replacement) {
  return transform_expressions_down(plan, Pattern::Unresolved, [&](ExprRef expr) {
    return equal(expr, call) ? replacement : expr;
  });
}

}  // namespace

ExprVector distinct_calls(PlanRef plan, Fn id) {
  ExprVector calls;
  if (plan->children.size() != 1) return calls;
  for_each_expression(plan, Pattern::Unresolved, [&](ExprRef expr) {
    if (is_call(expr, id) && !any_of(calls, [&](ExprRef seen) { return equal(seen, expr); })) {
      calls.push_back(expr);
    }
  });
  return calls;
}

bool has_valid_arguments(ExprRef call, Tree& tree) {
  return call->children_resolved && !check_inputs(call, tree);
}

ExprRef only_window(PlanRef plan, Fn id, Tree& tree) {
  const ExprVector windows = distinct_calls(plan, id);
  if (windows.empty()) return nullptr;
  const Fn other = id == Fn::TimeWindow ? Fn::SessionWindow : Fn::TimeWindow;
  if (windows.size() > 1 || !distinct_calls(plan, other).empty()) {
    raise(error::kSeveralTimeWindows, plan->span);
  }
  return has_valid_arguments(windows.front(), tree) ? windows.front() : nullptr;
}

PlanRef read_window_time(PlanRef plan, ExprRef window, Tree& tree) {
  ExprVector arguments = window->children.to_vector();
  arguments.front() = make_call(tree, Fn::WindowTime, {arguments.front()});
  return with_call_replaced(plan, window, tree.with_children(window, arguments));
}

ExprRef window_column(std::string_view name, ExprRef window, Tree& tree) {
  return tree.with(tree.column(name, window->type), &Attribute::metadata, {.time_window = true});
}

PlanRef with_column(ExprRef column, ExprRef value, PlanRef child, Tree& tree) {
  ExprVector items{tree.make(Alias{.child = value,
                                   .name = name_of(column),
                                   .id = id_of(column),
                                   .has_own_metadata = true,
                                   .metadata = metadata_of(column)})};
  append(items, child->output());
  return tree.make(Project{items, child});
}

PlanRef replace_call(PlanRef plan, ExprRef call, ExprRef column, PlanRef child, Tree& tree) {
  return tree.with_children(with_call_replaced(plan, call, column), {child});
}

ExprRef to_micros(ExprRef time, Type type, Tree& tree) {
  return convert_precisely(time, type, kLong, tree);
}

ExprRef from_micros(ExprRef micros, Type type, Tree& tree) {
  return convert_precisely(micros, kLong, type, tree);
}

ExprRef nullable_bound(ExprRef bound, Tree& tree) {
  const bool marked =
      tree.dialect.has(kWindowBoundsKnownNullable) && !(bound->resolved && bound->nullable);
  return marked ? make_call(tree, "knownnullable", {bound}) : bound;
}

ExprRef window_struct(ExprRef start, ExprRef end, Tree& tree) {
  return make_call(tree, Fn::NamedStruct,
                   {tree.string_literal("start"), start, tree.string_literal("end"), end});
}

ExprRef bound_of(ExprRef column, std::string_view name, Tree& tree) {
  return tree.make(UnresolvedExtract{column, tree.string_literal(name)});
}

}  // namespace sqlexplain
