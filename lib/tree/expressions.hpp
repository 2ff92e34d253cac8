#pragma once

#include "tree/node.hpp"
#include "types/casts.hpp"
#include "types/value.hpp"

namespace sqlexplain {

struct Function;

struct Literal {
  Value value;
  Type type;
};

/// What Spark keeps beside a column's name and type.
struct Metadata {
  /// The declared type, if it has CHAR or VARCHAR in it.
  Type char_type;
  /// Spark made up the name from the expression.
  bool generated_name = false;
  /// A hidden column that only a qualified name reaches.
  bool qualified_only = false;
  bool has_comment = false;
  /// The column that `window` or `session_window` became.
  bool time_window = false;
  /// One that a table has besides its own, such as `_metadata`. No star stands for it.
  bool of_storage = false;
  /// The table computes its value, if a write gives none.
  bool generated = false;
  /// The SQL after DEFAULT.
  std::string_view default_value;

  bool operator==(const Metadata&) const = default;
};

/// A resolved column.
struct Attribute {
  std::string_view name;
  ExprId id = 0;
  Type type;
  bool nullable = true;
  Names qualifier;
  Metadata metadata;
};

struct UnresolvedAttribute {
  Names parts;
};

struct Alias {
  ExprRef child = nullptr;
  std::string_view name;
  ExprId id = 0;
  Names qualifier;
  /// Without metadata of its own, an alias has that of the column it renames.
  bool has_own_metadata = false;
  Metadata metadata;
};

/// A select item that is named once it is resolved.
struct UnresolvedAlias {
  ExprRef child = nullptr;
};

struct MultiAlias {
  ExprRef child = nullptr;
  Names names;
};

/// `*` or `target.*`, less the `UnresolvedAttribute`s of an EXCEPT list.
struct Star {
  Names target;
  Held<Exprs> excepted;
  /// For `|> SET`, the item that takes the place of the one excepted column.
  Held<ExprRef> replacement;
};

struct RegexStar {
  std::string_view pattern;
  std::string_view table;
};

enum class NullTreatment : std::uint8_t { Unstated, Ignore, Respect };

struct UnresolvedFunction {
  Names name;
  Exprs arguments;
  bool distinct = false;
  ExprRef filter = nullptr;
  NullTreatment nulls = NullTreatment::Unstated;
  /// The `SortOrder`s of WITHIN GROUP.
  Exprs within_group;
};

struct UnresolvedGenerator {
  Names name;
  Exprs arguments;
};

/// `child[key]` or `child.key`, before the child's type is known.
struct UnresolvedExtract {
  ExprRef child = nullptr;
  ExprRef key = nullptr;
};

struct UnresolvedOrdinal {
  std::int64_t position = 0;
};

struct NamedArgument {
  std::string_view name;
  ExprRef value = nullptr;
};

enum class MarkerKind : std::uint8_t {
  /// Spark's NamePlaceholder: the field's name in `struct(a)`, until `a` is resolved.
  NamePlaceholder,
  UnresolvedSeed,
  UnspecifiedFrame,
  UnboundedPreceding,
  UnboundedFollowing,
  CurrentRow,
};

struct Marker {
  MarkerKind kind{};
};

/// Any operator or function. `Function` describes it.
struct Call {
  const Function* function = nullptr;
  /// For a RuntimeReplaceable, just the replacement: `coalesce(a, b)` for `nvl(a, b)`.
  Exprs arguments;
  /// Arguments that rules do not touch. For a RuntimeReplaceable, those that were written.
  Held<Exprs> held;
  /// A type and a text that belong to the call without being expressions.
  Type type_argument;
  std::string_view text_argument;
  bool has_time_zone = false;
  bool has_seed = false;
  /// The name to print, if it is not the function's own.
  Note<std::string_view> alias;
};

struct Cast {
  ExprRef child = nullptr;
  Type to;
  CastMode mode = CastMode::Legacy;
  bool has_time_zone = false;
  /// The user wrote it, so column names show it.
  Note<bool> written;
  /// The rule that added it. Empty if it is part of a function's or the parser's own expansion.
  Note<std::string_view> inserted_by;
  /// The table's column that an overflow of this cast is reported for.
  Note<std::string_view> checked_for;
};

/// A cast that must lose nothing, from a view's query to the view's stored type.
struct UpCast {
  ExprRef child = nullptr;
  Type to;
};

/// The `ordinal`th of the `count` columns of a view's query that have this name.
struct ViewColumn {
  std::string_view view;
  std::string_view name;
  int ordinal = 0;
  int count = 1;
};

/// In HAVING or ORDER BY, a name bound to the aggregate's input for the time being. The binding
/// holds inside a grouping key or an aggregate function: in `HAVING max(n) > n`, for the first `n`.
struct TempResolvedColumn {
  ExprRef child = nullptr;
  Names parts;
  /// It stood outside both, so the name may yet be a column of an outer query.
  bool tried = false;
};

struct OuterReference {
  Held<ExprRef> column;
};

/// A use of an alias from earlier in the same select list: `SELECT 1 AS a, a + 1`.
struct LateralAliasReference {
  Held<ExprRef> target;
  Names parts;
  Held<ExprRef> column;
};

struct AggregateCall {
  ExprRef function = nullptr;
  bool distinct = false;
  ExprRef filter = nullptr;
};

/// A field of a struct, or of every struct in an array.
struct GetField {
  ExprRef child = nullptr;
  int ordinal = 0;
  std::string_view name;
};

struct InSubquery {
  Exprs values;
  ExprRef query = nullptr;
};

enum class SubqueryKind : std::uint8_t { Scalar, List, Exists, Lateral, DynamicPruning, Table };

enum class JoinStrategy : std::uint8_t { None, Broadcast, Merge, ShuffleHash, ShuffleReplicate };

/// What the optimizer has found out about a subquery, for the rule that replaces it.
struct SubqueryFacts {
  JoinStrategy hint = JoinStrategy::None;
  /// It may give a value other than NULL where no row matches, as a count does.
  bool counts_no_rows = true;
  /// It may give several rows, so that its join has to check.
  bool needs_single_join = false;
  /// Pruning is done only if the keys come for free, from a broadcast.
  bool only_with_broadcast = true;

  bool operator==(const SubqueryFacts&) const = default;
};

struct Subquery {
  SubqueryKind kind{};
  Held<PlanRef> plan;
  /// The expressions of the outer query that the plan uses.
  Exprs outer;
  ExprId id = 0;
  /// For the subquery of an IN, the number of its columns once it is resolved.
  int width = 0;
  /// The correlated predicates, once the optimizer has pulled them out.
  Exprs conditions;
  /// For pruning: all the join's keys on the subquery's side, and which of them prunes.
  Held<Exprs> join_keys;
  int key_index = 0;
  SubqueryFacts facts;
};

struct SortOrder {
  ExprRef child = nullptr;
  bool ascending = true;
  bool nulls_first = true;
};

struct WindowCall {
  ExprRef function = nullptr;
  ExprRef spec = nullptr;
};

struct UnresolvedWindow {
  ExprRef function = nullptr;
  std::string_view window;
};

struct WindowSpec {
  Exprs partition;
  Exprs order;
  /// A `WindowFrame`, or the `UnspecifiedFrame` marker.
  ExprRef frame = nullptr;
};

struct WindowFrame {
  bool by_range = false;
  ExprRef lower = nullptr;
  ExprRef upper = nullptr;
};

enum class GroupingKind : std::uint8_t { Rollup, Cube, Sets };

struct GroupingSet {
  GroupingKind kind{};
  /// How many of the items each set takes, in order. Items after those are the GROUP BY list.
  List<int> set_sizes;
  Exprs items;
};

struct Lambda {
  ExprRef body = nullptr;
  Exprs variables;
  /// An ordinary expression stands for the lambda, as in `transform(xs, 1)`.
  bool hidden = false;
};

struct LambdaVariable {
  std::string_view name;
  ExprId id = 0;
  Type type;
  bool nullable = true;
};

struct UnresolvedLambdaVariable {
  Names parts;
};

}  // namespace sqlexplain
