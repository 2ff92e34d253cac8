#pragma once

#include <array>
#include <cstdint>

// Every node struct, listed once. The kinds, the pattern bits and the factory follow from here.
// clang-format off
#define SQLEXPLAIN_EXPRESSIONS(X) \
  X(Literal) X(Attribute) X(UnresolvedAttribute) X(Alias) \
  X(UnresolvedAlias) X(MultiAlias) X(Star) X(RegexStar) \
  X(UnresolvedFunction) X(UnresolvedGenerator) X(UnresolvedExtract) X(UnresolvedOrdinal) \
  X(NamedArgument) X(Marker) X(Call) X(Cast) \
  X(UpCast) X(ViewColumn) X(TempResolvedColumn) X(OuterReference) \
  X(LateralAliasReference) X(AggregateCall) X(GetField) X(InSubquery) \
  X(Subquery) X(SortOrder) X(WindowCall) X(UnresolvedWindow) \
  X(WindowSpec) X(WindowFrame) X(GroupingSet) X(Lambda) \
  X(LambdaVariable) X(UnresolvedLambdaVariable)

#define SQLEXPLAIN_PLANS(X) \
  X(OneRow) X(UnresolvedRelation) X(CatalogRelation) X(Relation) \
  X(LocalRelation) X(InlineTable) X(TableFunction) X(Range) \
  X(Project) X(Filter) X(Having) X(Qualify) X(Aggregate) \
  X(GroupingSets) X(Expand) X(Sort) X(GlobalLimit) \
  X(LocalLimit) X(LimitAll) X(Offset) X(Distinct) \
  X(Join) X(LateralJoin) X(Union) X(SetOperation) \
  X(SubqueryAlias) X(ColumnAliases) X(View) X(With) \
  X(WithCte) X(CteDefinition) X(CteReference) X(WindowDefinitions) \
  X(Window) X(Generate) X(Pivot) X(Unpivot) \
  X(UnresolvedHint) X(ResolvedHint) X(Repartition) X(RepartitionBy) \
  X(Sample) X(ScriptTransform) X(Insert) X(Write) \
  X(DomainJoin) X(ChangeRows) X(PipeOperator) X(Loop) \
  X(LoopReference) X(FunctionScope) X(WindowGroupLimit) X(TableScan) \
  X(PhysicalAggregate) X(PhysicalJoin) X(PhysicalLimit) X(Exchange) \
  X(Envelope) X(SubqueryPlan) X(Reused)
// clang-format on

namespace sqlexplain {

#define SQLEXPLAIN_DECLARE(Node) struct Node;
SQLEXPLAIN_EXPRESSIONS(SQLEXPLAIN_DECLARE)
SQLEXPLAIN_PLANS(SQLEXPLAIN_DECLARE)
#undef SQLEXPLAIN_DECLARE

#define SQLEXPLAIN_ENUMERATE(Node) Node,
enum class ExprKind : std::uint8_t { SQLEXPLAIN_EXPRESSIONS(SQLEXPLAIN_ENUMERATE) };
enum class PlanKind : std::uint8_t { SQLEXPLAIN_PLANS(SQLEXPLAIN_ENUMERATE) };
#undef SQLEXPLAIN_ENUMERATE

#define SQLEXPLAIN_COUNT(Node) 1,
inline constexpr std::size_t kExprKinds =
    std::array{SQLEXPLAIN_EXPRESSIONS(SQLEXPLAIN_COUNT)}.size();
inline constexpr std::size_t kPlanKinds = std::array{SQLEXPLAIN_PLANS(SQLEXPLAIN_COUNT)}.size();
#undef SQLEXPLAIN_COUNT

template <class Node>
struct KindOf;

#define SQLEXPLAIN_KIND(Kind, Node)            \
  template <>                                  \
  struct KindOf<Node> {                        \
    static constexpr Kind kValue = Kind::Node; \
  };
#define SQLEXPLAIN_EXPRESSION_KIND(Node) SQLEXPLAIN_KIND(ExprKind, Node)
#define SQLEXPLAIN_PLAN_KIND(Node) SQLEXPLAIN_KIND(PlanKind, Node)
SQLEXPLAIN_EXPRESSIONS(SQLEXPLAIN_EXPRESSION_KIND)
SQLEXPLAIN_PLANS(SQLEXPLAIN_PLAN_KIND)
#undef SQLEXPLAIN_PLAN_KIND
#undef SQLEXPLAIN_EXPRESSION_KIND
#undef SQLEXPLAIN_KIND

/// Facts about a node that its kind does not tell. Their bits follow those of the expression kinds.
enum class Pattern : std::uint8_t {
  /// The node itself, or something below it, is not resolved.
  Unresolved = kExprKinds,
  /// An expression fails its input check, though its children are resolved.
  Mismatch,
  NeedsTimeZone,
  NeedsSeed,
  Nondeterministic,
  Generator,
  /// A call of `grouping` or `grouping_id`.
  GroupingCall,
  /// A call that stands for another expression, such as `nvl`.
  Replaceable,
  /// An expression whose type is a decimal.
  DecimalTyped,
  /// A column that was declared with CHAR or VARCHAR.
  CharTyped,
  /// A projection with a `hidden_output`, as above a USING join.
  HiddenOutput,
  /// A call that a rule has yet to replace.
  Placeholder,
  /// A call of a function that is written in SQL, until its body takes its place.
  SqlCall,
  /// An expression whose type has a collation.
  Collated,
  /// A cast to a type with TIME in it, whose operand is resolved.
  CastToTime,
  /// Something of a view or a function whose ANSI mode is not the statement's.
  OtherAnsiMode,
  /// Not a fact. It stays last.
  End,
};

static_assert(static_cast<int>(Pattern::End) <= 64 && kPlanKinds <= 64, "Widen `Patterns`");

/// A set of node kinds and facts. Each node knows those of its whole subtree, subqueries aside, so
/// that a rule can skip the subtrees that lack what it needs.
struct Patterns {
  constexpr Patterns() = default;
  constexpr Patterns(ExprKind kind) : expression_bits(1ULL << static_cast<unsigned>(kind)) {}
  constexpr Patterns(Pattern fact) : expression_bits(1ULL << static_cast<unsigned>(fact)) {}
  constexpr Patterns(PlanKind kind) : plan_bits(1ULL << static_cast<unsigned>(kind)) {}
  constexpr Patterns(std::uint64_t expressions, std::uint64_t plans)
      : expression_bits(expressions), plan_bits(plans) {}

  constexpr bool any_of(Patterns other) const {
    return ((expression_bits & other.expression_bits) | (plan_bits & other.plan_bits)) != 0;
  }

  std::uint64_t expression_bits = 0;
  std::uint64_t plan_bits = 0;
};

constexpr Patterns operator|(Patterns left, Patterns right) {
  return {left.expression_bits | right.expression_bits, left.plan_bits | right.plan_bits};
}

/// The pattern of any of these nodes, such as `kAny<Sort, Aggregate>`.
template <class... Nodes>
inline constexpr Patterns kAny = (Patterns() | ... | Patterns(KindOf<Nodes>::kValue));

inline constexpr Patterns kEverything{~0ULL, ~0ULL};

}  // namespace sqlexplain
