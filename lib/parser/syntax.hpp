#pragma once

#include "base/span.hpp"
#include "parser/token.hpp"

namespace sqlexplain {

/// What a syntax node is. The grammar shows each one's children.
enum class Tag : std::uint8_t {
  // Pieces.
  Token,
  Name,
  QualifiedName,
  NameList,
  /// The expression in `IDENTIFIER(…)`.
  Identifier,
  Text,
  Not,
  Distinct,
  All,
  Comment,
  NotNull,
  List,
  // Types.
  SimpleType,
  CollatedType,
  ArrayType,
  MapType,
  StructType,
  IntervalType,
  Field,
  // Expressions.
  Or,
  And,
  LogicalNot,
  Exists,
  Predicated,
  Between,
  InList,
  InQuery,
  RLike,
  Like,
  LikeQuantified,
  Escape,
  IsTest,
  IsDistinct,
  Operators,
  Operator,
  Prefix,
  Postfixed,
  Subscript,
  Dereference,
  CastSuffix,
  Collate,
  Parameter,
  TableArgument,
  JsonPath,
  VariantPath,
  Null,
  Boolean,
  Number,
  TypedLiteral,
  Interval,
  IntervalPart,
  Star,
  Column,
  ColumnInString,
  Parenthesized,
  Subquery,
  Named,
  Case,
  When,
  Else,
  Cast,
  Struct,
  FirstOrLast,
  Position,
  Extract,
  Substring,
  Trim,
  Overlay,
  TimestampArithmetic,
  Current,
  Lambda,
  Call,
  NamedArgument,
  WithinGroup,
  Filter,
  NullTreatment,
  WindowName,
  WindowSpec,
  PartitionBy,
  Frame,
  FrameBound,
  SortItem,
  Direction,
  NullOrder,
  // Queries.
  Query,
  Ctes,
  Cte,
  Recursive,
  Piped,
  PipeStep,
  SetOperations,
  SetOperator,
  TableQuery,
  FromFirst,
  Select,
  Hint,
  Items,
  Transform,
  RowFormat,
  RecordClass,
  Columns,
  From,
  Where,
  GroupBy,
  Rollup,
  Cube,
  GroupingSets,
  WithKind,
  Having,
  Qualify,
  Windows,
  NamedWindow,
  Organization,
  OrderBy,
  ClusterBy,
  DistributeBy,
  SortBy,
  Limit,
  Offset,
  Relation,
  Lateral,
  Join,
  Natural,
  JoinType,
  On,
  Using,
  Table,
  AliasedQuery,
  AliasedRelation,
  Values,
  TableFunction,
  TimeTravel,
  Alias,
  Sample,
  Seed,
  LateralView,
  Outer,
  Pivot,
  Unpivot,
  UnpivotSet,
  IncludeNulls,
  Insert,
  InsertTarget,
  Overwrite,
  Directory,
  Partition,
  PartitionValue,
  ByName,
  MultiInsert,
  ChangeRows,
  RowClause,
  Assignment,
  // Commands.
  CreateTable,
  CreateDataset,
  CreateView,
  AlterView,
  CacheAs,
  CreateDatabase,
  CreateFunction,
  Routine,
  ViewSchema,
  DefaultCollation,
  AlterDefaults,
  ExecuteImmediate,
  Condition,
  DeclareVariables,
  SetVariables,
  DropVariable,
  Drop,
  Use,
  Set,
  SetTimeZone,
  Reset,
  RenameTable,
  AlterColumns,
  DefaultValue,
  Generated,
  Place,
  NullChange,
  ColumnUse,
  Clone,
  MaintainTable,
  SetCatalog,
  Explain,
  DescribeQuery,
  Skipped,
  Replace,
  Temporary,
  Global,
  External,
  IfNotExists,
  IfExists,
  Cascade,
  Provider,
  StoredAs,
  Serde,
  PartitionedBy,
  LikeTable,
  Options,
  Properties,
  Property,
  Location,
  Buckets,
  /// The table that a skipped command is about.
  Subject,
};

struct SyntaxNode {
  Tag tag{};
  std::uint32_t first_token = 0;
  std::uint32_t end_token = 0;
  /// Where its children are in `SyntaxTree::links`.
  std::uint32_t first_link = 0;
  std::uint32_t child_count = 0;
};

struct SyntaxTree {
  std::string_view text;
  std::uint32_t source = 0;
  std::vector<Token> tokens;
  std::vector<SyntaxNode> nodes;
  std::vector<std::uint32_t> links;
};

/// A node of a syntax tree, or none.
class Syntax {
 public:
  class Iterator {
   public:
    Iterator(const SyntaxTree* tree, std::uint32_t link) : tree_(tree), link_(link) {}
    Syntax operator*() const { return {*tree_, tree_->links[link_]}; }
    void operator++() { ++link_; }
    bool operator==(const Iterator&) const = default;

   private:
    const SyntaxTree* tree_;
    std::uint32_t link_;
  };

  Syntax() = default;
  Syntax(const SyntaxTree& tree, std::uint32_t index) : tree_(&tree), node_(tree.nodes[index]) {}

  explicit operator bool() const { return tree_ != nullptr; }
  Tag tag() const { return node_.tag; }
  bool is(Tag wanted) const { return tree_ != nullptr && node_.tag == wanted; }

  /// The children. An absent node has none.
  std::size_t size() const { return node_.child_count; }
  Iterator begin() const { return {tree_, node_.first_link}; }
  Iterator end() const { return {tree_, node_.first_link + node_.child_count}; }
  Syntax operator[](std::size_t index) const {
    return index < size() ? Syntax(*tree_, tree_->links[node_.first_link + index]) : Syntax();
  }
  Syntax last() const { return (*this)[size() - 1]; }
  /// The first child with this tag.
  Syntax operator[](Tag wanted) const {
    for (const Syntax child : *this) {
      if (child.is(wanted)) return child;
    }
    return {};
  }
  bool has(Tag wanted) const { return bool((*this)[wanted]); }

  const Token& token(std::size_t index = 0) const {
    return tree_->tokens[node_.first_token + index];
  }
  std::size_t token_count() const { return node_.end_token - node_.first_token; }
  const Token& last_token() const { return token(token_count() - 1); }
  std::string_view text_of(const Token& part) const {
    return tree_->text.substr(part.begin, part.end - part.begin);
  }

  Span span() const {
    return {token().begin, token_count() == 0 ? token().begin : last_token().end, tree_->source};
  }
  std::string_view text() const {
    return tree_->text.substr(span().begin, span().end - span().begin);
  }

 private:
  const SyntaxTree* tree_ = nullptr;
  SyntaxNode node_;
};

enum class Goal : std::uint8_t { Statement, BlockPart, Schema };

/// Fills in the nodes for `tree.tokens`, and returns the root. Raises on a syntax error.
Syntax parse_syntax(SyntaxTree& tree, Goal goal, const Dialect& dialect);

}  // namespace sqlexplain
