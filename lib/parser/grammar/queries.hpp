#pragma once

#include "parser/grammar/clauses.hpp"

// clang-format off
namespace sqlexplain::grammar {

/// VERSION AS OF and TIMESTAMP AS OF.
inline constexpr Behavior kTimeTravel = or_on_databricks(since(v3_3));
/// `t WITH (key = value)`.
inline constexpr Behavior kTableReadOptions{since(v4_0)};
/// WITH may open a subquery in FROM, and a CTE may name its columns.
inline constexpr Behavior kCtesInAnySubquery{since(v3_0)};
/// LATERAL before a subquery.
inline constexpr Behavior kLateralSubqueries{since(v3_2)};
/// SEMI JOIN needs no LEFT.
inline constexpr Behavior kBareSemiJoin{since(v3_0)};
/// PIVOT can be followed by joins.
inline constexpr Behavior kPivotAfterAnyRelation{since(v3_4)};
/// `FROM t` is a query by itself.
inline constexpr Behavior kBareFromIsAQuery{before(v3_0) | since(v4_0)};
/// Such a query may go on with WHERE, GROUP BY and the like.
inline constexpr Behavior kBareFromTakesClauses{before(v3_0)};
/// `FROM t SELECT a` can be an operand of UNION, and its bodies have no FROM.
inline constexpr Behavior kFromFirstIsAQueryTerm{since(v3_0)};
/// The pipe operator `|>`.
inline constexpr Behavior kPipeOperator{since(v4_0)};
/// INSERT OVERWRITE needs no TABLE.
inline constexpr Behavior kBareOverwrite{since(v3_0)};
/// INSERT … REPLACE WHERE.
inline constexpr Behavior kReplaceWhere{since(v3_4)};
/// INSERT … BY NAME.
inline constexpr Behavior kInsertByName{since(v3_5)};
/// INSERT may list its columns.
inline constexpr Behavior kInsertColumnList{since(v3_1)};
/// WITH may follow INSERT INTO.
inline constexpr Behavior kCtesAfterInsert{since(v3_2)};
/// In `SELECT 1 UNION SELECT 2` the parser commits to UNION as an alias, and then fails.
inline constexpr Behavior kAliasSwallowsSetOperator{before(v3_5)};
/// MAX RECURSION LEVEL.
inline constexpr Behavior kRecursionLevels{since(v4_1)};

struct Relation;
struct RelationEnd;
struct QueryTerm;

// Relations.
/// A keyword is an alias only if the statement goes on after it.
template <class Following>
struct AliasFollowedBy : sor<seq<AtPlainWord, StrictName, opt<Quiet<NameList>>>,
                             seq<StrictName, opt<NameList>, at<Quiet<Following>>>> {};
struct AliasBody : AliasFollowedBy<RelationEnd> {};
struct StreamClause : Unmodelled<"MATCH_RECOGNIZE or WATERMARK",
    Databricks<sor<seq<Word<"MATCH_RECOGNIZE">, K<"(">>, seq<Word<"WATERMARK">, Expression, opt<K<"AS">, Name>, Word<"DELAY">>>>> {};
struct TableAlias : seq<opt<StreamClause>, opt<Node<Tag::Alias, sor<seq<K<"AS">, AliasBody>, Quiet<AliasBody>>>, opt<StreamClause>>> {};
struct TableSample : Node<Tag::Sample, K<"TABLESAMPLE">, Parens<opt<sor<
    seq<Node<Tag::Number, opt<K<"-">>, NumberToken>, Mark<K<"PERCENT">>>,
    seq<K<"BUCKET">, Node<Tag::Number, IntegerToken>, Words<"OUT", "OF">, Node<Tag::Number, IntegerToken>,
        opt<Node<Tag::On, K<"ON">, Expression>>, Mark<>>,
    seq<Expression, opt<Mark<K<"ROWS">>>>>>>,
    opt<K<"REPEATABLE">, Parens<Node<Tag::Seed, IntegerToken>>>> {};
struct Sample : opt<Quiet<TableSample>> {};
/// These words are no keywords on the releases where only Delta's RESTORE has them.
struct Version : Node<Tag::TimeTravel, opt<K<"FOR">>, sor<
    seq<Word<"VERSION", "SYSTEM_VERSION">, Words<"AS", "OF">, sor<IntegerToken, StringToken>>,
    seq<Word<"TIMESTAMP", "SYSTEM_TIME">, Words<"AS", "OF">, Value>>> {};
struct TimeTravel : Quiet<sor<If<kTimeTravel, Version>,
    Databricks<Node<Tag::TimeTravel, Word<"@">, Touching, sor<IntegerToken, NameToken<&Token::name>>>>>> {};
struct ReadOptions : Unmodelled<"WITH options on a table", If<kTableReadOptions, Words<"WITH", "(">>> {};
struct TableOptions : sor<TimeTravel, ReadOptions> {};
struct Values : Node<Tag::Values, K<"VALUES">, Node<Tag::List, Commas<Expression>>, TableAlias> {};
struct Subquery : seq<sor<If<kCtesInAnySubquery>, not_at<K<"WITH">>>, Query> {};
/// A stream has the columns of what it reads.
struct Stream : Databricks<Quiet<Word<"STREAM">>, sor<
    Node<Tag::Table, Parens<QualifiedName>, opt<TableOptions>, TableAlias>,
    Node<Tag::TableFunction, not_at<RelationEnd>, sor<Parens<QualifiedName, Parens<TableFunctionArguments>>, seq<QualifiedName, Parens<TableFunctionArguments>>>, TableAlias>,
    Node<Tag::Table, not_at<sor<K<"AS">, RelationEnd>>, QualifiedName, opt<TableOptions>, TableAlias>>> {};
struct RelationPrimary : Memoized<MemoSlot::Relation, Called<"a table or subquery", Nested<sor<
    Values, Stream,
    Node<Tag::TableFunction, QualifiedName, Quiet<K<"(">>, TableFunctionArguments, K<")">, TableAlias>,
    Node<Tag::Table, QualifiedName, opt<TableOptions>, Sample, TableAlias>,
    Node<Tag::AliasedQuery, Parens<Subquery>, Sample, TableAlias>,
    Node<Tag::AliasedRelation, Parens<Relation>, Sample, TableAlias>>>>> {};
struct LateralPrimary : sor<seq<If<kLateralSubqueries, Node<Tag::Lateral, K<"LATERAL">>>, RelationPrimary>, RelationPrimary> {};

struct JoinWords : seq<opt<Node<Tag::Natural, K<"NATURAL">>>, Node<Tag::JoinType, opt<sor<
    K<"INNER", "CROSS">,
    seq<opt<K<"LEFT">>, K<"ANTI">>,
    seq<sor<K<"LEFT">, If<kBareSemiJoin>>, K<"SEMI">>,
    seq<K<"LEFT", "RIGHT", "FULL">, opt<K<"OUTER">>>>>>, K<"JOIN">> {};
struct JoinCriteria : sor<Node<Tag::On, K<"ON">, Expression>, Node<Tag::Using, K<"USING">, NameList>> {};
struct Join : Node<Tag::Join, Called<"JOIN", JoinWords>, LateralPrimary, opt<JoinCriteria>> {};

struct Pivot : Node<Tag::Pivot, Words<"PIVOT", "(">, Node<Tag::Items, Commas<Named>>,
                    K<"FOR">, sor<NameList, Node<Tag::NameList, Name>>,
                    K<"IN">, Node<Tag::List, Parens<Commas<Named>>>, K<")">> {};
struct UnpivotSet : Node<Tag::UnpivotSet, Node<Tag::List, sor<QualifiedName, Parens<Commas<QualifiedName>>>>,
                         opt<opt<K<"AS">>, Name>> {};
struct Unpivot : Node<Tag::Unpivot, K<"UNPIVOT">,
                      opt<sor<Node<Tag::IncludeNulls, K<"INCLUDE">>, K<"EXCLUDE">>, K<"NULLS">>,
                      Parens<sor<NameList, Node<Tag::NameList, Name>>, K<"FOR">, Name,
                             K<"IN">, Node<Tag::List, Parens<Commas<UnpivotSet>>>>, TableAlias> {};
struct Relation : Node<Tag::Relation, LateralPrimary,
                       star<sor<Join, If<kPivotAfterAnyRelation, Quiet<sor<Pivot, Unpivot>>>>>> {};

struct GeneratedName : AliasWord<Name, RelationEnd> {};
struct GeneratedNames : Node<Tag::NameList, Commas<GeneratedName>> {};
struct LateralView : Quiet<Node<Tag::LateralView, Words<"LATERAL", "VIEW">,
    opt<Node<Tag::Outer, K<"OUTER">>, not_at<K<"(">>>, QualifiedName, Parens<Arguments>, Name,
    opt<sor<seq<K<"AS">, GeneratedNames>, GeneratedNames>>>> {};
struct From : Node<Tag::From, K<"FROM">, Commas<Relation>, star<LateralView>, opt<Quiet<Pivot>>, opt<Quiet<Unpivot>>> {};

// Grouping.
struct GroupingEnd : at<sor<ItemEnd, K<"WITH">, Words<"GROUPING", "SETS">>> {};
struct GroupingSet : Node<Tag::List, sor<seq<Parens<opt<Commas<Expression>>>, at<K<",", ")">>>, Expression>> {};
struct Analytics;
struct GroupingSets : Node<Tag::GroupingSets, Words<"GROUPING", "SETS">,
                           Parens<Commas<sor<If<kGroupingAnalyticsSyntax, Nested<Analytics>>, GroupingSet>>>> {};
struct Analytics : sor<Node<Tag::Rollup, K<"ROLLUP">, Parens<Commas<GroupingSet>>>,
                       Node<Tag::Cube, K<"CUBE">, Parens<Commas<GroupingSet>>>, GroupingSets> {};
struct GroupItem : sor<If<kGroupingAnalyticsSyntax, Quiet<Analytics>, GroupingEnd>, Expression> {};
struct GroupingSuffix : opt<Quiet<sor<seq<K<"WITH">, Node<Tag::WithKind, K<"ROLLUP", "CUBE">>>, GroupingSets>>> {};
struct GroupBy : Node<Tag::GroupBy, Words<"GROUP", "BY">, sor<
    Unless<kGroupingAnalyticsSyntax, GroupingSets>,
    seq<Node<Tag::List, Commas<GroupItem>>, GroupingSuffix>>> {};

// SELECT.
struct Where : Node<Tag::Where, K<"WHERE">, Expression> {};
struct Having : Node<Tag::Having, K<"HAVING">, Expression> {};
struct Qualify : Node<Tag::Qualify, Quiet<K<"QUALIFY">>, Expression> {};
struct Windows : Quiet<Node<Tag::Windows, K<"WINDOW">, Commas<Node<Tag::NamedWindow, Name, K<"AS">, WindowSpec>>>> {};
struct Hint : Node<Tag::Hint, PlainName, opt<Node<Tag::List, Parens<Commas<Chain<Tag::Postfixed, Primary, star<Postfix>>>>>>> {};
struct Hints : Quiet<K<"/*+">, Hint, star<opt<K<",">>, Hint>, K<"*/">> {};
struct Items : Node<Tag::Items, Commas<Named>> {};
struct SelectList : seq<K<"SELECT">, star<Hints>, sor<seq<Quiet<Quantifier>, Items, at<Quiet<ItemEnd>>>, Items>> {};

template <Chars... Texts>
struct Delimiter : opt<Node<Tag::Field, Words<Texts...>, Text>> {};
struct RowFormat : Node<Tag::RowFormat, Words<"ROW", "FORMAT">, sor<
    seq<K<"SERDE">, Node<Tag::Serde, Text>, opt<Words<"WITH", "SERDEPROPERTIES">, Properties>>,
    seq<K<"DELIMITED">, Delimiter<"FIELDS", "TERMINATED", "BY">, Delimiter<"ESCAPED", "BY">,
        Delimiter<"COLLECTION", "ITEMS", "TERMINATED", "BY">, Delimiter<"MAP", "KEYS", "TERMINATED", "BY">,
        Delimiter<"LINES", "TERMINATED", "BY">, Delimiter<"NULL", "DEFINED", "AS">>>> {};
struct ScriptColumns : sor<seq<Commas<Node<Tag::Field, Name>>, at<sor<ItemEnd, K<"RECORDREADER">, RowFormat>>>, Commas<SchemaColumn>> {};
struct Transform : Node<Tag::Transform,
    sor<seq<Words<"SELECT", "TRANSFORM">, Parens<sor<seq<Quantifier, Items>, Items>>>, seq<K<"MAP", "REDUCE">, Items>>,
    opt<RowFormat>, opt<Node<Tag::RecordClass, K<"RECORDWRITER">, Text>>, K<"USING">, Text,
    opt<K<"AS">, Node<Tag::Columns, sor<Parens<ScriptColumns>, ScriptColumns>>>,
    opt<RowFormat>, opt<Node<Tag::RecordClass, K<"RECORDREADER">, Text>>> {};

struct AfterFrom : seq<star<LateralView>, opt<Where>, opt<GroupBy>, opt<Having>, sor<seq<Qualify, opt<Windows>>, opt<Windows, opt<Qualify>>>> {};
struct Select : Memoized<MemoSlot::Select, Node<Tag::Select, sor<Quiet<Transform>, SelectList>, opt<From>, AfterFrom>> {};
struct BareFrom : If<kBareFromIsAQuery, Node<Tag::Select, From, opt<If<kBareFromTakesClauses, AfterFrom>>>> {};

// Queries.
struct Limit : Node<Tag::Limit, K<"LIMIT">, sor<K<"ALL">, Expression>> {};
struct Offset : Quiet<Node<Tag::Offset, K<"OFFSET">, Expression>> {};
struct Organization : Node<Tag::Organization, opt<OrderBy>,
    opt<Quiet<Node<Tag::ClusterBy, Words<"CLUSTER", "BY">, Commas<Expression>>>>,
    opt<Quiet<Node<Tag::DistributeBy, Words<"DISTRIBUTE", "BY">, Commas<Expression>>>>,
    opt<Quiet<Node<Tag::SortBy, Words<"SORT", "BY">, Commas<SortItem>>>>,
    opt<Windows>, opt<Limit>, opt<Offset>> {};

/// Holds if the SELECT that was just parsed has no FROM.
struct LacksFrom {
  static bool match(TokenInput& in) { return !Syntax(in.tree, in.pending.back()).has(Tag::From); }
};
struct FromBody : Node<Tag::Query, Select, sor<LacksFrom, Unless<kFromFirstIsAQueryTerm>>, Organization> {};
struct QueryPrimary : Called<"a query", sor<
    Select,
    Node<Tag::FromFirst, From, plus<FromBody>>,
    BareFrom,
    Node<Tag::TableQuery, K<"TABLE">, QualifiedName>,
    Values,
    Parens<Nested<Subquery>>>> {};
struct SetOperator : Node<Tag::SetOperator, Called<"UNION", K<"UNION", "EXCEPT", "MINUS", "INTERSECT">>, opt<Quantifier>> {};

// Pipes.
struct PipeGroupBy : Node<Tag::GroupBy, Words<"GROUP", "BY">, Node<Tag::List, Commas<sor<seq<Quiet<Analytics>, GroupingEnd>, Named>>>,
                          GroupingSuffix> {};
struct PipeStep : Node<Tag::PipeStep, K<"|>">, sor<
    Node<Tag::Select, SelectList, opt<Windows>>,
    seq<Word<"EXTEND">, Items>,
    seq<K<"SET">, Commas<Node<Tag::Assignment, Name, Equals, Expression>>>,
    seq<K<"DROP">, Node<Tag::NameList, Commas<Name>>>,
    seq<K<"AS">, Name>,
    seq<Word<"AGGREGATE">, sor<PipeGroupBy, seq<Items, opt<PipeGroupBy>>>>,
    Where, Pivot, Unpivot, TableSample, Join, seq<SetOperator, QueryPrimary>, Organization>> {};
/// A set operator that follows a pipe takes all of that as its left side.
struct SetStep : Node<Tag::PipeStep, SetOperator, Chain<Tag::SetOperations, QueryPrimary, star<at<K<"INTERSECT">>, SetOperator, QueryPrimary>>> {};
struct QueryTerm : Chain<Tag::Piped, Chain<Tag::SetOperations, QueryPrimary, star<SetOperator, QueryPrimary>>,
                         opt<If<kPipeOperator, Quiet<PipeStep>, star<Quiet<sor<PipeStep, SetStep>>>>>> {};

struct RecursionLevel : If<kRecursionLevels, Quiet<Word<"MAX">>, Word<"RECURSION">, Word<"LEVEL">, Node<Tag::Number, IntegerToken>> {};
struct Cte : Node<Tag::Cte, Name, opt<If<kCtesInAnySubquery, NameList>>, opt<RecursionLevel>, opt<K<"AS">>, Parens<Nested<Query>>> {};
struct Ctes : Node<Tag::Ctes, K<"WITH">, opt<Quiet<Node<Tag::Recursive, K<"RECURSIVE">, not_at<K<"AS", "(">>>>>, Commas<Cte>> {};
struct Query : Memoized<MemoSlot::Query, Node<Tag::Query, opt<Quiet<Ctes>>, QueryTerm, Organization>> {};

// INSERT.
struct Partition : Node<Tag::Partition, K<"PARTITION">, Parens<Commas<Node<Tag::PartitionValue, Name, opt<Equals, Literal>>>>> {};
struct InsertTarget : Node<Tag::InsertTarget, K<"INSERT">, sor<
    Node<Tag::Directory, K<"OVERWRITE">, opt<K<"LOCAL">>, K<"DIRECTORY">, sor<
        seq<opt<StringToken>, K<"USING">, QualifiedName, opt<K<"OPTIONS">, Properties>>,
        seq<StringToken, opt<RowFormat>, opt<Words<"STORED", "AS">, Name>>>>,
    If<kReplaceWhere, K<"INTO">, opt<K<"TABLE">>, QualifiedName, Quiet<K<"REPLACE">>, Where>,
    seq<sor<seq<K<"INTO">, opt<K<"TABLE">>>,
            seq<Node<Tag::Overwrite, K<"OVERWRITE">>, sor<K<"TABLE">, If<kBareOverwrite>>>>,
        QualifiedName,
        opt<Quiet<Partition>>, opt<Quiet<IfNotExists>>,
        opt<Quiet<sor<If<kInsertByName, Node<Tag::ByName, Words<"BY", "NAME">>>, If<kInsertColumnList, NameList>>>>>>> {};
struct Insert : Node<Tag::Insert, InsertTarget, sor<If<kCtesAfterInsert>, not_at<K<"WITH">>>, Query> {};
struct Inserts : Node<Tag::Query, opt<Ctes>, sor<Insert, Node<Tag::MultiInsert, From, plus<Node<Tag::Insert, InsertTarget, FromBody>>>>> {};

// What can follow a select item, and what can follow a relation.
struct QueryEnd : sor<K<")">, End> {};
struct ClauseStart : sor<
    seq<K<"GROUP", "ORDER", "SORT", "CLUSTER", "DISTRIBUTE">, K<"BY">>,
    seq<K<"WHERE", "HAVING", "QUALIFY", "LIMIT", "OFFSET">, Expression>,
    Words<"LATERAL", "VIEW">,
    seq<K<"WINDOW">, Name, K<"AS">>,
    seq<SetOperator, K<"SELECT", "(", "VALUES", "TABLE", "FROM">>,
    seq<K<"INSERT">, K<"INTO", "OVERWRITE">>,
    K<"|>">> {};
// The older parsers look ahead without regard to where they are, so they take a select item to be
// followed by a SELECT whenever that would be valid after FROM.
struct BodiesAfterFrom : seq<at<K<"SELECT">>, Nested<FromBody>, sor<QueryEnd, K<"SELECT">, If<kFromFirstIsAQueryTerm, SetOperator>>> {};
struct ItemEnd : sor<K<",">, QueryEnd, ClauseStart, seq<K<"FROM">, sor<Name, K<"(">>>, seq<K<"FOR">, sor<Name, K<"(">>>,
                     seq<K<"USING">, StringToken>, If<kAliasSwallowsSetOperator, BodiesAfterFrom>> {};
struct RelationEnd : sor<K<",">, QueryEnd, ClauseStart, JoinWords, JoinCriteria, seq<K<"PIVOT", "UNPIVOT">, K<"(">>, K<"SELECT">> {};

}  // namespace sqlexplain::grammar
// clang-format on
