#include "functions/scalar_rows.hpp"

namespace sqlexplain::rows {
namespace {

/// `rand()` gets its seed from ResolveRandomSeed, and not when it is looked up.
constexpr Behavior kSeedsResolveLate{since(v3_2)};
/// SQL text leaves out a seed that the user did not write.
constexpr Behavior kSqlHidesChosenSeed{since(v3_1)};

constexpr Parameter kSeed = optional(one_of(Int, Long));
constexpr Trait kRandom = Trait::StrictInputs | Trait::Nondeterministic;

/// The seed is the last argument. One that Spark chose is 0 here, and marked by `has_seed`.
ExprRef build_with_seed(const Invocation& call) {
  Tree& tree = call.tree;
  if (call.arguments.size() == call.function.parameters.size()) {
    return make_call(tree, call.function, call.arguments);
  }
  const bool late = tree.dialect.has(kSeedsResolveLate);
  ExprVector arguments = call.arguments.to_vector();
  arguments.push_back(late ? tree.marker(MarkerKind::UnresolvedSeed) : tree.int_literal(0, kLong));
  return tree.make(Call{.function = &call.function, .arguments = arguments, .has_seed = true});
}

void print_seeded(Printer& printer, const Call& call) {
  if (printer.is_plan()) return printer.format("{name}({*})", call);
  const bool hidden = call.has_seed && printer.dialect.has(kSqlHidesChosenSeed);
  const bool as_written = !call.alias.value.empty() && !printer.dialect.has(kSqlHidesChosenSeed);
  printer << (as_written ? call.alias.value : call.function->name) << "(";
  printer.list(call.arguments.take(call.arguments.size() - (hidden ? 1 : 0))) << ")";
}

void print_seeded_with_flag(Printer& printer, const Call& call) {
  if (!printer.is_plan()) return print_seeded(printer, call);
  printer.format("{name}({*}, ", call);
  printer.flag(call.has_seed);
  printer.format(call.function->has(Trait::TimeZoneAware, printer.dialect) ? ", {zone})" : ")",
                 call);
}

Mismatch all_constant(const CallSite& site) { return constant_from(site, 0); }

Type uniform_type(const CallSite& site) {
  const Type low = site.type(0);
  const Type high = site.type(1);
  if (low.is_null() || high.is_null() || site.type(2).is_null()) return kNullType;
  if (low == kDouble || high == kDouble) return kDouble;
  if (low == kFloat || high == kFloat) return kFloat;
  return high.kind() >= low.kind() ? high : low;
}

constexpr Function random_double(std::string_view name) {
  return {.name = name,
          .parameters = {kSeed},
          .result = kDouble,
          .nulls = Nulls::Never,
          .traits = kRandom,
          .build = build_with_seed,
          .print = print_seeded,
          .example = "42"};
}

constexpr Function random_within(std::string_view name, Parameters parameters, ResultType result,
                                 std::string_view example) {
  return {.name = name,
          .releases = since(v4_0),
          .parameters = parameters,
          .result = result,
          .nulls = Nulls::Never,
          .traits = kRandom,
          .build = build_with_seed,
          .check = all_constant,
          .print = print_seeded_with_flag,
          .example = example};
}

/// A seed that follows `count` arguments is no child of the call, so it is held.
ExprRef holding_seed(const Invocation& call, std::size_t count) {
  Exprs seed = call.arguments.drop(count);
  if (any_of(seed, is_null_literal)) seed = {};
  if (!seed.empty() && literal_value(seed[0], kInt) == nullptr &&
      literal_value(seed[0], kLong) == nullptr) {
    raise(error::kSeedNotLiteral, call.tree.origin, {call.name});
  }
  return call.tree.make(Call{.function = &call.function,
                             .arguments = call.arguments.take(count),
                             .held = {seed},
                             .has_seed = !seed.empty()});
}

ExprRef build_uuid(const Invocation& call) { return holding_seed(call, 0); }

ExprRef build_shuffle(const Invocation& call) { return holding_seed(call, 1); }

void print_uuid(Printer& printer, const Call& call) {
  if (!printer.is_plan()) return printer.format("uuid()", call);
  printer.format(call.held.value.empty() ? "uuid({seed})" : "uuid(Some({held}))", call);
}

void print_shuffle(Printer& printer, const Call& call) {
  if (!printer.is_plan()) return printer.format("{name}({0})", call);
  printer.format(call.held.value.empty() ? "{name}({0}, {seed})" : "{name}({0}, Some({held}))",
                 call);
}

constexpr Function shuffle(Parameters parameters, ReleaseSet releases) {
  return {.name = "shuffle",
          .releases = releases,
          .parameters = parameters,
          .result = type_of_argument<0>,
          .traits = kRandom | Trait::Seeded,
          .build = build_shuffle,
          .print = print_shuffle,
          .example = "array(1, 2, 3)"};
}

constexpr Function uuid(Parameters parameters, ReleaseSet releases) {
  return {.name = "uuid",
          .releases = releases,
          .parameters = parameters,
          .result = kString,
          .traits = Trait::Seeded | Trait::Nondeterministic,
          .build = build_uuid,
          .print = print_uuid};
}

constexpr Function kRandomRows[] = {
    random_double("rand").with(Fn::Rand).also("random", since(v3_0)),
    random_double("randn").with(Fn::RandNormal),
    random_within("uniform", {Numeric, Numeric, kSeed}, uniform_type, "1, 6")
        .with(Trait::TimeZoneAware, since(v4_2)),
    random_within("randstr", {Int, kSeed}, kString, "8").with(Fn::RandString),
    uuid({}, before(v4_0)),
    uuid({kSeed}, since(v4_0)),
    shuffle({Array}, before(v4_0)),
    shuffle({Array, optional(Long)}, since(v4_0)),
};

}  // namespace

Family random_functions() { return family_of<kRandomRows>(); }

}  // namespace sqlexplain::rows
