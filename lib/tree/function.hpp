#pragma once

#include "diagnostics/error.hpp"
#include "tree/expressions.hpp"
#include "types/expected_type.hpp"

namespace sqlexplain {

class Printer;
namespace eval {
class Arguments;
}
/// The functions that rules recognize or build. Listed in `functions/ids.hpp`.
enum class Fn : std::uint8_t;

/// Why an expression fails its input check. Converts to false if it passes.
struct Mismatch {
  /// One of `diagnostics/mismatches.hpp`, or a kind worded in the same way.
  const ErrorKind* kind = nullptr;
  /// The child at fault, from 0.
  std::size_t argument = 0;
  /// Static text.
  std::string_view detail;
  ExpectedType wanted;

  explicit operator bool() const { return kind != nullptr; }
};

/// What a function's hooks are given.
struct CallSite {
  Tree& tree;
  const Dialect& dialect;
  const Call& call;

  std::size_t count() const { return call.arguments.size(); }
  ExprRef argument(std::size_t index) const { return call.arguments[index]; }
  /// `Unknown` past the last argument.
  Type type(std::size_t index) const { return index < count() ? argument(index)->type : Type(); }
  std::vector<Type> types() const;
};

/// A call by name whose arguments are resolved, on its way to becoming an expression.
struct Invocation {
  Tree& tree;
  const Function& function;
  /// As written, in lower case.
  std::string_view name;
  /// Defaults are filled in.
  Exprs arguments;
  /// IGNORE NULLS was written.
  bool ignore_nulls = false;
  /// The `SortOrder`s of WITHIN GROUP.
  Exprs within_group;
  /// The parser's `parse_schema`, for functions such as `from_json` that read a type from a string.
  Type (*parse_schema)(std::string_view text, Tree&) = nullptr;
};

enum class Trait : std::uint64_t {
  None = 0,
  /// Cannot be called by name.
  Internal = 1ULL << 0,
  /// Arguments are checked against the parameters, but only a NULL is cast.
  StrictInputs = 1ULL << 1,
  /// The last parameter repeats. It may occur zero times if it is optional.
  Variadic = 1ULL << 2,
  /// Unresolved until ResolveTimeZone has seen it.
  TimeZoneAware = 1ULL << 3,
  /// Unresolved until ResolveRandomSeed has seen it.
  Seeded = 1ULL << 4,
  Nondeterministic = 1ULL << 5,
  /// Not foldable even when its arguments are.
  NeverConstant = 1ULL << 6,
  Aggregate = 1ULL << 7,
  /// Needs an OVER clause.
  WindowOnly = 1ULL << 8,
  /// Its arguments are the window's ORDER BY expressions.
  RankLike = 1ULL << 9,
  /// Its type is an array of structs, whose fields are the generated columns.
  Generator = 1ULL << 10,
  /// A generator that keeps rows without output, as `explode_outer` does.
  OuterGenerator = 1ULL << 11,
  /// Both operands must have one type, which the first parameter accepts.
  BinaryOperator = 1ULL << 12,
  Arithmetic = 1ULL << 13,
  Comparison = 1ULL << 14,
  Commutative = 1ULL << 15,
  Negation = 1ULL << 16,
  Grouping = 1ULL << 17,
  /// Takes a field from a date, as `year` does.
  DateField = 1ULL << 18,
  AcceptsIgnoreNulls = 1ULL << 19,
  AcceptsWithinGroup = 1ULL << 20,
  /// The release has it, but the product does not model it.
  Unmodelled = 1ULL << 21,
  /// The optimizer may replace it by NULL when any argument is NULL.
  NullIntolerant = 1ULL << 22,
  /// Foldable whatever its arguments are.
  AlwaysConstant = 1ULL << 23,
  /// Never resolved: a rule replaces it by a column, as with `window`.
  Placeholder = 1ULL << 24,
  /// An untyped NULL passes the input check, though it is still cast.
  NullPassesCheck = 1ULL << 25,
  /// An aggregate that cannot have DISTINCT.
  RefusesDistinct = 1ULL << 26,
  /// An aggregate whose window can have neither ORDER BY nor a frame.
  WholePartition = 1ULL << 27,
  /// Arguments are cast to the parameters' types where possible, but any type passes the check.
  UncheckedInputs = 1ULL << 28,
  /// It computes only the arguments that it needs, as `if` does.
  Conditional = 1ULL << 29,
  /// It is interpreted, which keeps its operator out of whole-stage code generation.
  NoGeneratedCode = 1ULL << 30,
  /// With constant other operands, it moves into the branches of an IF or CASE operand.
  EntersBranches = 1ULL << 31,
  /// An aggregate whose result does not depend on the order of the rows.
  IgnoresOrder = 1ULL << 32,
  /// The same, unless it adds floating-point numbers.
  IgnoresOrderIfExact = 1ULL << 33,
  IgnoresDuplicates = 1ULL << 34,
  /// An aggregate that gives 0 for no rows.
  ZeroForNoRows = 1ULL << 35,
  /// An aggregate that gives an empty array for no rows.
  EmptyForNoRows = 1ULL << 36,
  /// A window function whose value depends only on the rows up to the current one.
  NumbersRows = 1ULL << 37,
  /// A higher-order function that drops an item for which its lambda is NULL.
  FiltersItems = 1ULL << 38,
  /// A generator that gives one row for each item of an array or map.
  Explodes = 1ULL << 39,
  /// The same, with the position of the item in a first column.
  ExplodesWithPosition = 1ULL << 40,
  /// It reads text by a schema, which Spark narrows to the fields that are used.
  ParsesBySchema = 1ULL << 41,
  /// Hive supplies it, so it needs a Hive metastore.
  FromHive = 1ULL << 42,
  /// CREATE FUNCTION … RETURN made it, so the row is an `SqlFunction`.
  WrittenInSql = 1ULL << 43,
};

constexpr Trait operator|(Trait left, Trait right) {
  return static_cast<Trait>(static_cast<std::uint64_t>(left) | static_cast<std::uint64_t>(right));
}

enum class Nulls : std::uint8_t {
  IfAnyArgument,
  IfFirstArgument,
  IfAllArguments,
  Always,
  Never,
  /// Bad input gives NULL, but fails in ANSI mode, where only a NULL argument gives NULL.
  AlwaysUnlessAnsi,
};

struct Parameter {
  constexpr Parameter() = default;
  constexpr Parameter(Accept accepted) : accepts{accepted} {}
  constexpr Parameter(Alternatives accepted) : accepts(accepted) {}

  Alternatives accepts;
  bool optional = false;
  /// Builds the argument that stands in for an omitted one. Null leaves it out.
  ExprRef (*fallback)(Tree&) = nullptr;
  /// Set where the argument can be passed as `name => value`.
  const char* name = nullptr;
};

/// A fixed type, or a hook. The hook also runs on arguments that fail their check.
struct ResultType {
  using Hook = Type (*)(const CallSite&);

  constexpr ResultType() = default;
  constexpr ResultType(Type type) : fixed(type) {}
  constexpr ResultType(Hook compute) : hook(compute) {}

  Type fixed;
  Hook hook = nullptr;
};

enum class OnNull : std::uint8_t {
  /// Any NULL argument makes the result NULL, and the function is not asked.
  GiveNull,
  Ask,
};

/// How the evaluator computes a call. Without one, its value is unknown.
struct Computation {
  constexpr Computation() = default;
  constexpr Computation(Value (*function)(eval::Arguments&), OnNull nulls = OnNull::GiveNull)
      : run(function), on_null(nulls) {}

  Value (*run)(eval::Arguments&) = nullptr;
  OnNull on_null = OnNull::GiveNull;
};

/// Another name for a function.
struct Synonym {
  std::string_view name;
  ReleaseSet releases = kEveryRelease;
  /// The releases that print this name, and not the function's own.
  ReleaseSet printed = kNoRelease;
};

/// One row of a function table. Rules insert the casts that it asks for. A function that differs
/// much between releases has several rows.
struct Function {
  std::string_view name;
  Fn id{};
  ReleaseSet releases = kEveryRelease;
  InlineList<Synonym, 3> synonyms;
  InlineList<Parameter, 8> parameters;
  ResultType result;
  ByRelease<Nulls> nulls = Nulls::IfAnyArgument;
  ByRelease<Trait> traits = Trait::None;

  /// The name in plan and SQL text, if it is not `name`.
  Spelling label;
  /// Templates for plan text and SQL text, as `Printer::format` reads them. The default is
  /// `{name}({*})`, and plan text adds the zone of a `TimeZoneAware` function.
  Spelling plan;
  Spelling sql;

  /// Builds something other than a plain call. The argument count is checked first.
  ExprRef (*build)(const Invocation&) = nullptr;
  /// The expression that the call stands for. Rules see only that, and it gives the type.
  ExprRef (*replacement)(Tree&, Exprs arguments) = nullptr;
  /// Expected types that depend on the arguments, in place of those of `parameters`. Arguments
  /// past the end of the list are left alone.
  std::vector<ExpectedType> (*expects)(const CallSite&) = nullptr;
  /// Runs before, and after, the arguments are checked against their expected types. For a
  /// higher-order function, `precheck` also runs before its lambdas are resolved.
  Mismatch (*precheck)(const CallSite&) = nullptr;
  Mismatch (*check)(const CallSite&) = nullptr;
  /// In place of `nulls`.
  bool (*nullable)(const CallSite&) = nullptr;
  /// In place of the templates.
  void (*print)(Printer&, const Call&) = nullptr;
  /// Marks a higher-order function. For the argument at `index`, gives the types of the variables
  /// of its lambda; `written` is how many the user wrote. Empty for a data argument. It is also
  /// asked before the data arguments are resolved.
  std::vector<Field> (*lambda_variables)(const CallSite&, std::size_t index,
                                         std::size_t written) = nullptr;
  /// The `WindowFrame` that a window function insists on.
  ExprRef (*frame)(const CallSite&) = nullptr;

  Computation compute;
  /// The arguments of a call, such as "'Spark', 2". An aggregate or a window function may read the
  /// int `n` and the string `s`. Where a plain call will not do, a whole SELECT.
  std::string_view example;

  /// Whether it has any of these traits.
  bool has(Trait wanted, const Dialect& dialect) const {
    return (static_cast<std::uint64_t>(traits.on(dialect.release())) &
            static_cast<std::uint64_t>(wanted)) != 0;
  }

  // Each gives the same row with one change.

  template <class Member>
  constexpr Function with(Member Function::*member, std::type_identity_t<Member> value) const {
    Function row = *this;
    row.*member = value;
    return row;
  }
  constexpr Function limited_to(ReleaseSet some) const { return with(&Function::releases, some); }
  constexpr Function with(Fn new_id) const { return with(&Function::id, new_id); }
  constexpr Function with(Nulls new_nulls) const { return with(&Function::nulls, new_nulls); }
  constexpr Function with_plan(Spelling text) const { return with(&Function::plan, text); }
  /// Adds traits on these releases.
  constexpr Function with(Trait more, ReleaseSet where = kEveryRelease) const {
    Function row = *this;
    for (const Release release : kReleases) {
      const Trait added = where.has(release) ? more : Trait::None;
      row.traits = row.traits.from(release, traits.on(release) | added);
    }
    return row;
  }
  /// Adds another name, which is printed as it was written on all but the oldest release.
  constexpr Function also(std::string_view synonym, ReleaseSet where = kEveryRelease) const {
    Function row = *this;
    row.synonyms.push_back({synonym, where, since(v3_0)});
    return row;
  }
};

/// What each argument should be. Arguments past the end of the list may be anything.
std::vector<ExpectedType> expected_types(const CallSite& site);

/// Checks an expression whose children are resolved.
Mismatch check_inputs(ExprRef expr, Tree& tree);
/// Checks the arguments of a higher-order function that are not lambdas.
Mismatch check_data_arguments(const CallSite& site);
/// Whether this argument of a higher-order function is to be a lambda.
bool is_lambda_position(const CallSite& site, std::size_t index);
bool data_arguments_resolved(const CallSite& site);

}  // namespace sqlexplain
