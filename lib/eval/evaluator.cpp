#include "eval/evaluator.hpp"

#include "base/text.hpp"
#include "dialect/unmodelled_settings.hpp"
#include "eval/cast.hpp"
#include "tree/inspect.hpp"
#include "types/collation.hpp"

namespace sqlexplain::eval {
namespace {

/// One statement may hold any number of evaluations, so large values also stop when its arena is
/// this full.
constexpr std::size_t kFullArenaBytes = std::size_t{512} << 20;
constexpr std::int64_t kSmallValueBytes = 1024;

[[noreturn]] void raise_too_large(std::string_view what, std::int64_t bytes) {
  raise(error::kOverLimit, {}, {what, std::to_string(bytes >> 20) + " MB"});
}

bool is_written_null(ExprRef expr) {
  while (expr->is<Cast>()) expr = expr->get<Cast>().child;
  return is_null_literal(expr);
}

bool has_null_argument(Arguments& arguments) {
  // The optimizer drops the other arguments before they can fail.
  if (any_of(arguments.call.arguments, is_written_null)) return true;
  for (std::size_t i = 0; i < arguments.count(); ++i) {
    if (arguments.is_null(i)) return true;
  }
  return false;
}

/// Analysis lets any type through for some functions, which then fail in generated code.
bool has_wrong_argument(ExprRef expr, Tree& tree) {
  const CallSite site{tree, tree.dialect, expr->get<Call>()};
  if (!site.call.function->has(Trait::UncheckedInputs, tree.dialect)) return false;
  const std::vector<ExpectedType> expected = expected_types(site);
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (!accepts(expected[i], site.type(i), tree)) return true;
  }
  return false;
}

/// They pass strings on, or count their characters, whatever the collation.
constexpr std::string_view kBlindToCollation[] = {"[index]",
                                                  "array",
                                                  "coalesce",
                                                  "collate",
                                                  "collation",
                                                  "concat",
                                                  "concat_ws",
                                                  "if",
                                                  "isnotnull",
                                                  "isnull",
                                                  "length",
                                                  "named_struct",
                                                  "repeat",
                                                  "size",
                                                  "substring",
                                                  "typeof",
                                                  "variablereference",
                                                  "when"};

bool depends_on_collation(ExprRef call) {
  return call->has(Pattern::Collated) &&
         any_of(call->children, [](ExprRef child) { return child->type.is_collated(); }) &&
         !contains(kBlindToCollation, call->get<Call>().function->name);
}

}  // namespace

void fail(const ErrorKind& kind, Facts facts) { raise(kind, {}, facts); }
void unknown(std::string_view what) { raise(error::kUnsupported, {}, {what}); }

Value Evaluator::value_of(ExprRef expr) {
  if (const auto* literal = expr->as<Literal>()) {
    spend(static_cast<std::int64_t>(literal->value.text().size() + literal->value.items().size()));
    return literal->value;
  }
  const Value value = compute(expr);
  charge_for(value, expr->type);
  return value;
}

Value Evaluator::value_of(ExprRef expr, Exprs variables, Values values) {
  struct Scope {
    ~Scope() { bindings.resize(size); }
    decltype(bindings_)& bindings;
    std::size_t size;
  } const scope{bindings_, bindings_.size()};
  spend(static_cast<std::int64_t>(variables.size()) + 1);
  for (std::size_t i = 0; i < variables.size(); ++i) {
    const auto* column = variables[i]->as<Attribute>();
    bindings_.emplace_back(column != nullptr ? column->id : variables[i]->get<LambdaVariable>().id,
                           values[i]);
  }
  return value_of(expr);
}

Value Evaluator::compute(ExprRef expr) {
  switch (expr->kind) {
    case ExprKind::Call: return compute_call(expr);
    case ExprKind::Alias: return value_of(expr->get<Alias>().child);
    case ExprKind::GetField: return field_of(expr->get<GetField>());
    case ExprKind::Attribute:
      return bound_value(expr->get<Attribute>().id, expr->get<Attribute>().name);
    case ExprKind::LambdaVariable:
      return bound_value(expr->get<LambdaVariable>().id, expr->get<LambdaVariable>().name);
    case ExprKind::Cast: {
      const Cast& cast = expr->get<Cast>();
      if (has_collated_map_key(cast.to)) unknown("a map whose keys have a collation");
      return cast_value(value_of(cast.child), cast.child->type, cast.to, cast.mode, *this);
    }
    case ExprKind::AggregateCall: unknown("the value of an aggregate");
    case ExprKind::WindowCall: unknown("the value of a window function");
    case ExprKind::Subquery:
    case ExprKind::InSubquery: unknown("the value of a subquery");
    default: unknown("the value of this kind of expression");
  }
}

Value Evaluator::compute_call(ExprRef expr) {
  const Function& function = *expr->get<Call>().function;
  for (const UnmodelledSetting* row : unmodelled_in_force(dialect, SettingReach::Values)) {
    if (row->concerns_function(function.name))
      unknown(formatted("the effect of {} on {}", row->setting.key, function.name));
  }
  if (function.replacement != nullptr) return value_of(expr->children.front());
  if (depends_on_collation(expr)) unknown(formatted("{} under a collation", function.name));
  if (expr->in_other_mode) unknown("a value under another ANSI mode");
  const Computation& computation = function.compute;
  if (computation.run == nullptr || has_wrong_argument(expr, tree))
    unknown(formatted("the value of {}", function.name));
  Arguments arguments(*this, expr);
  if (computation.on_null == OnNull::GiveNull && has_null_argument(arguments)) return {};
  return computation.run(arguments);
}

Value Evaluator::field_of(const GetField& get) {
  const auto pick = [&](const Value& row) {
    return row.is_null() ? row : row.items()[static_cast<std::size_t>(get.ordinal)];
  };
  const Value whole = value_of(get.child);
  return get.child->type.is_array() && !whole.is_null() ? items(mapped(whole.items(), pick))
                                                        : pick(whole);
}

Value Evaluator::bound_value(ExprId id, std::string_view name) const {
  for (auto binding = bindings_.rbegin(); binding != bindings_.rend(); ++binding) {
    if (binding->first == id) return binding->second;
  }
  unknown(formatted("the value of the column {}", name));
}

Value Evaluator::text(std::string_view text) {
  expect_bytes(text.size());
  return Value::of_text(tree.arena.keep(text));
}

Value Evaluator::items(Values items) {
  expect_bytes(static_cast<Int128>(items.size()) * kValueBytes);
  return Value::of_items(tree.arena.keep(items));
}

void Evaluator::expect_bytes(Int128 bytes) const {
  if (bytes > kLargestValueBytes) raise_too_large("the size of a value", kLargestValueBytes);
  if (bytes > kSmallValueBytes && tree.arena.reserved_bytes() > kFullArenaBytes) {
    raise_too_large("the size of the statement's constants", kFullArenaBytes);
  }
}

void Evaluator::spend(std::int64_t bytes) {
  bytes_left_ -= bytes;
  if (bytes_left_ < 0) raise_too_large("the work of computing the value", kEvaluationBytes);
}

/// A shared part counts each time it appears, since printing and comparing visit it each time. So
/// does the name of a struct's field, which is printed with every value.
void Evaluator::charge_for(const Value& value, Type type) {
  spend(kValueBytes + std::ssize(value.text()));
  for (std::size_t i = 0; i < value.items().size(); ++i) {
    const Field& field = field_of_item(type, i);
    spend(std::ssize(field.name));
    charge_for(value.items()[i], field.type);
  }
}

Arguments::Arguments(Evaluator& owner, ExprRef expr)
    : evaluator(owner),
      dialect(owner.dialect),
      call(expr->get<Call>()),
      result(expr->type),
      values_(count()),
      known_(count()) {}

const Value& Arguments::operator[](std::size_t index) {
  if (index >= count()) unknown(formatted("this form of {}", call.function->name));
  if (!known_[index]) values_[index] = evaluator.value_of(call.arguments[index]);
  known_[index] = true;
  return values_[index];
}

Values Arguments::all() {
  for (std::size_t i = 0; i < count(); ++i) (*this)[i];
  return values_;
}

Value Arguments::null_or_fail(const ErrorKind& kind, Facts facts) const {
  if (dialect.ansi()) fail(kind, facts);
  return {};
}

}  // namespace sqlexplain::eval
