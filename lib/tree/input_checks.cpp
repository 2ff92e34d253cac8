#include "diagnostics/mismatches.hpp"
#include "dialect/behaviors.hpp"
#include "tree/collated_calls.hpp"
#include "tree/columns.hpp"
#include "tree/function.hpp"
#include "tree/inspect.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {
namespace {

Mismatch check_operands(const CallSite& site) {
  if (site.type(0).is_decimal() && site.type(1).is_decimal() &&
      site.call.function->has(Trait::Arithmetic, site.dialect) &&
      site.dialect.has(behavior::kDecimalArithmeticTypesItself) &&
      accepts(site.call.function->parameters[0].accepts, site.type(0), site.tree)) {
    return {};
  }
  if (!site.tree.same_type(site.type(0), site.type(1))) return {&mismatch::kDifferingOperands};
  const ExpectedType wanted = site.call.function->parameters[0].accepts;
  if (accepts(wanted, site.type(0), site.tree)) return {};
  return {.kind = &mismatch::kWrongOperandType, .wanted = wanted};
}

Mismatch check_arguments(const CallSite& site, bool skip_lambdas) {
  const Function& function = *site.call.function;
  if (function.precheck != nullptr) {
    if (const Mismatch found = function.precheck(site)) return found;
  }
  if (function.has(Trait::BinaryOperator, site.dialect)) return check_operands(site);
  if (function.has(Trait::UncheckedInputs, site.dialect)) return {};
  const std::vector<ExpectedType> expected = expected_types(site);
  for (std::size_t i = 0; i < expected.size() && i < site.count(); ++i) {
    if (site.type(i).is_null() && function.has(Trait::NullPassesCheck, site.dialect)) continue;
    if (skip_lambdas && is_lambda_position(site, i)) continue;
    if (!accepts(expected[i], site.type(i), site.tree)) {
      return {.kind = &mismatch::kUnexpectedInputType, .argument = i, .wanted = expected[i]};
    }
  }
  return {};
}

Mismatch check_call(const CallSite& site) {
  const Function& function = *site.call.function;
  if (function.replacement != nullptr) return {};
  if (const Mismatch found = check_arguments(site, false)) return found;
  if (const Mismatch found = check_collations(site)) return found;
  return function.check != nullptr ? function.check(site) : Mismatch{};
}

Mismatch check_cast(const Cast& cast, const Dialect& dialect) {
  const Type from = cast.child->type;
  if (can_cast(from, cast.to, cast.mode, dialect)) return {};
  Mismatch found{.kind = &mismatch::kCannotCast, .wanted = cast.to};
  if (from.is_numeric() && cast.to == kTimestamp) found.detail = "timestamp_seconds";
  if (from == kTimestamp && cast.to.is_numeric()) found.detail = "unix_seconds";
  if (from.is_numeric() && cast.to == kDate) found.detail = "date_from_unix_date";
  if (from == kDate && cast.to.is_numeric()) found.detail = "unix_date";
  if (!found.detail.empty() &&
      (cast.mode != CastMode::Legacy || can_cast(from, cast.to, CastMode::Ansi, dialect))) {
    found.kind = &mismatch::kCastNeedsFunction;
  } else if (cast.mode == CastMode::Ansi && can_cast(from, cast.to, CastMode::Legacy, dialect)) {
    found.kind = &mismatch::kCannotCastInAnsiMode;
  }
  return found;
}

Mismatch check_in_subquery(const InSubquery& in) {
  const Exprs columns = result_columns(in.query->get<Subquery>());
  if (in.values.size() != columns.size()) return {&mismatch::kSubqueryWidth};
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (!same_structure(in.values[i]->type, columns[i]->type, true)) {
      return {.kind = &mismatch::kSubqueryTypes, .argument = i, .wanted = columns[i]->type};
    }
    if (!is_orderable(columns[i]->type)) return {&mismatch::kNotOrderable, i};
  }
  return {};
}

/// The value of a frame bound that is a number, as written or as coerced.
std::optional<double> bound_number(ExprRef bound, const Dialect& dialect) {
  if (const auto* literal = bound->as<Literal>()) {
    const Value& value = literal->value;
    if (!literal->type.is_numeric()) return std::nullopt;
    double number = value.real() + static_cast<double>(value.integer() + value.unscaled());
    for (int i = 0; literal->type.is_decimal() && i < literal->type.scale(); ++i) number /= 10;
    return number;
  }
  if (bound->is<Cast>()) return bound_number(bound->children[0], dialect);
  if (!has_trait(bound, Trait::Negation, dialect)) return std::nullopt;
  const std::optional<double> inner = bound_number(bound->children[0], dialect);
  return inner ? std::optional(-*inner) : inner;
}

Mismatch check_frame(const WindowFrame& frame, const TypeContext& context) {
  const ExprRef bounds[] = {frame.lower, frame.upper};
  for (std::size_t i = 0; i < 2; ++i) {
    const Type type = bounds[i]->type;
    if (bounds[i]->is<Marker>()) continue;
    if (!bounds[i]->foldable) return {&mismatch::kFrameBoundNotConstant, i};
    if (frame.by_range ? !type.is_numeric() && !type.is_interval() : type != kInt) {
      return {&mismatch::kFrameBoundType, i};
    }
  }
  if (is_marker(frame.lower, MarkerKind::UnboundedFollowing) ||
      is_marker(frame.upper, MarkerKind::UnboundedPreceding)) {
    return {&mismatch::kFrameBoundsMisplaced};
  }
  if (frame.lower->is<Marker>() || frame.upper->is<Marker>()) return {};
  if (frame.lower->type != frame.upper->type) return {&mismatch::kFrameBoundsDiffer};
  const auto lower = bound_number(frame.lower, context.dialect);
  const auto upper = bound_number(frame.upper, context.dialect);
  return lower && upper && *lower > *upper ? Mismatch{&mismatch::kFrameBoundsReversed} : Mismatch{};
}

bool offset_fits(Type order, Type offset) {
  if (order == kDate && (offset == kInt || offset.is(TypeKind::YearMonthInterval))) return true;
  if (order == kDate && offset.is(TypeKind::DayTimeInterval)) {
    return offset.end_field() == IntervalField::Day;
  }
  return order == offset || (order.is_timestamp() && offset.is_interval());
}

Mismatch check_window(const WindowSpec& spec) {
  const auto* frame = spec.frame->as<WindowFrame>();
  if (frame == nullptr) return {&mismatch::kFrameUnspecified};
  if (!frame->by_range) return {};
  const bool unbounded = is_marker(frame->lower, MarkerKind::UnboundedPreceding) &&
                         is_marker(frame->upper, MarkerKind::UnboundedFollowing);
  if (!unbounded && spec.order.empty()) return {&mismatch::kFrameWithoutOrder};
  const ExprRef offset = frame->lower->is<Marker>() ? frame->upper : frame->lower;
  if (offset->is<Marker>()) return {};
  if (spec.order.size() > 1) return {&mismatch::kFrameWithManyOrders};
  if (offset_fits(spec.order[0]->type, offset->type)) return {};
  return {.kind = &mismatch::kFrameOrderType,
          .argument = spec.partition.size(),
          .wanted = offset->type};
}

}  // namespace

std::vector<Type> CallSite::types() const { return types_of(call.arguments); }

std::vector<ExpectedType> expected_types(const CallSite& site) {
  const Function& function = *site.call.function;
  if (function.replacement != nullptr) return {};
  if (function.expects != nullptr) return function.expects(site);
  std::vector<ExpectedType> expected;
  const auto& parameters = function.parameters;
  const bool repeats = function.has(Trait::Variadic, site.dialect) && !parameters.empty();
  expected.reserve(site.count());
  for (std::size_t i = 0; i < site.count() && (repeats || i < parameters.size()); ++i) {
    expected.emplace_back((i < parameters.size() ? parameters[i] : parameters.back()).accepts);
  }
  return expected;
}

Mismatch check_inputs(ExprRef expr, Tree& tree) {
  switch (expr->kind) {
    case ExprKind::Call: return check_call({tree, tree.dialect, expr->get<Call>()});
    case ExprKind::Cast: return check_cast(expr->get<Cast>(), tree.dialect);
    case ExprKind::InSubquery: return check_in_subquery(expr->get<InSubquery>());
    case ExprKind::WindowFrame: return check_frame(expr->get<WindowFrame>(), tree);
    case ExprKind::WindowSpec: return check_window(expr->get<WindowSpec>());
    case ExprKind::SortOrder:
      return is_orderable(expr->children[0]->type) ? Mismatch{}
                                                   : Mismatch{&mismatch::kNotOrderable};
    default: return {};
  }
}

Mismatch check_data_arguments(const CallSite& site) { return check_arguments(site, true); }

bool is_lambda_position(const CallSite& site, std::size_t index) {
  const auto hook = site.call.function->lambda_variables;
  return hook != nullptr && !hook(site, index, 1).empty();
}

bool data_arguments_resolved(const CallSite& site) {
  for (std::size_t i = 0; i < site.count(); ++i) {
    if (!site.argument(i)->resolved && !is_lambda_position(site, i)) return false;
  }
  return true;
}

}  // namespace sqlexplain
