#pragma once

#include "parser/grammar/databricks_phrases.hpp"
#include "parser/grammar/queries.hpp"

// clang-format off
namespace sqlexplain::grammar {

inline constexpr Behavior kIdentityColumns = or_on_databricks(since(v4_0));
/// Keys and checks.
inline constexpr Behavior kTableConstraints = or_on_databricks(since(v4_1));
/// Spark or Delta parses CLUSTER BY in a table's definition.
inline constexpr Behavior kClusteredTables = or_on_databricks(since(v3_5));
/// DEFAULT and GENERATED in a column's definition.
inline constexpr Behavior kColumnDefaults = or_on_databricks(since(v3_4));
inline constexpr Behavior kViewSchemaBinding{since(v4_0)};
/// A value in a table's OPTIONS may be an expression.
inline constexpr Behavior kOptionsAreExpressions{since(v3_5)};
/// CREATE FUNCTION with parameters and a body.
inline constexpr Behavior kSqlFunctions = or_on_databricks(since(v4_0));

template <class Kinds>
struct Constraint : If<kTableConstraints, opt<K<"CONSTRAINT">, AnyName>, sor<seq<K<"CHECK">, Parens<Expression>>, Kinds>,
                       star<sor<seq<opt<Not>, Word<"ENFORCED">>, Word<"RELY", "NORELY">, Phrase<kKeyOptions>>>> {};
struct UniqueKey : sor<K<"UNIQUE">, seq<K<"PRIMARY">, Word<"KEY">>> {};
struct References : seq<K<"REFERENCES">, AnyPath, opt<AnyNames>> {};
struct ColumnConstraint : Constraint<sor<UniqueKey, seq<opt<Databricks<seq<K<"FOREIGN">, Word<"KEY">>>>, References>>> {};
struct TableConstraint : Constraint<sor<seq<UniqueKey, Parens<Commas<seq<AnyName, opt<Databricks<Word<"TIMESERIES">>>>>>>, seq<K<"FOREIGN">, Word<"KEY">, AnyNames, References>>> {};
/// Marks what only a transactional table can have.
template <class... Rules>
struct Transactional : Node<Tag::Skipped, Rules...> {};

struct DefaultValue : If<kColumnDefaults, Node<Tag::DefaultValue, K<"DEFAULT">, Expression>> {};
struct IdentityStep : seq<sor<seq<Word<"START">, K<"WITH">>, seq<Word<"INCREMENT">, K<"BY">>>, Sign, NumberToken> {};
struct Generated : If<kColumnDefaults, Node<Tag::Generated, K<"GENERATED">, sor<
    seq<Word<"ALWAYS">, K<"AS">, Parens<Expression>>,
    If<kIdentityColumns, sor<Word<"ALWAYS">, Words<"BY", "DEFAULT">>, K<"AS">, Word<"IDENTITY">, opt<Parens<star<IdentityStep>>>>>>> {};
struct ColumnOption : sor<If<kStandardTableSyntax, NotNull>, Comment, Transactional<ColumnConstraint>, Phrase<kColumnMask>,
    DefaultValue, Generated> {};
struct Column : Node<Tag::Field, Name, Type, star<ColumnOption>> {};
struct Columns : Node<Tag::Columns, Parens<Commas<sor<Quiet<Transactional<TableConstraint>>, Column>>>> {};
struct PartitionTransform : Transactional<Name, Parens<Commas<sor<seq<AnyPath, at<K<",", ")">>>, Literal>>>> {};
struct PartitionField : sor<Column, If<kStandardTableSyntax, PartitionTransform>, Node<Tag::Field, Name>> {};
struct Provider : Node<Tag::Provider, K<"USING">, QualifiedName> {};
struct StoredAs : Node<Tag::StoredAs, Words<"STORED", "AS">,
                       sor<seq<K<"INPUTFORMAT">, Text, K<"OUTPUTFORMAT">, StringToken>, Name>> {};
struct ClusterBy : If<kClusteredTables, Node<Tag::ClusterBy, Words<"CLUSTER", "BY">, Parens<Commas<Node<Tag::ColumnUse, AnyPath>>>>> {};
struct Buckets : Node<Tag::Buckets, Words<"CLUSTERED", "BY">, Unused<Parens<Commas<Name>>>,
    opt<Words<"SORTED", "BY">, Unused<Parens<Commas<seq<Name, opt<K<"ASC">>>>>>>, K<"INTO">, Node<Tag::Number, IntegerToken>, K<"BUCKETS">> {};
struct DefaultCollation : If<kCollations, Node<Tag::DefaultCollation, K<"DEFAULT">, Word<"COLLATION">, Name>> {};
/// A database can have a DEFAULT COLLATION, if a setting allows it.
inline constexpr Behavior kDatabaseCollations{since(v4_1)};
struct DatabaseCollation : Unmodelled<"a database's default collation", If<kDatabaseCollations, DefaultCollation>> {};
struct TableClause : sor<
    Node<Tag::PartitionedBy, Words<"PARTITIONED", "BY">, Parens<Commas<PartitionField>>>,
    Comment, RowFormat, StoredAs, Provider,
    Node<Tag::Options, K<"OPTIONS">, sor<If<kOptionsAreExpressions, PropertiesOf<Expression>>, Properties>>,
    seq<K<"TBLPROPERTIES">, Properties>,
    Location, Buckets, ClusterBy, Phrase<kTableClauses>, DefaultCollation> {};
struct CreateTable : Node<Tag::CreateTable,
    sor<seq<K<"CREATE">, sor<If<kStandardTableSyntax, OrReplace>, seq<opt<Temporary>, opt<Node<Tag::External, K<"EXTERNAL">>>>>>,
        If<kStandardTableSyntax, Node<Tag::Replace, K<"REPLACE">>>>,
    K<"TABLE">, opt<IfNotExists>, QualifiedName,
    sor<seq<Node<Tag::LikeTable, K<"LIKE">, QualifiedName>, star<sor<TableClause, Phrase<kLikeClauses>>>>,
        seq<opt<not_at<Parens<Query>>, Columns>, star<TableClause>, opt<opt<K<"AS">>, Query>>>> {};

struct ViewHead : seq<K<"CREATE">, opt<OrReplace>, opt<opt<Node<Tag::Global, K<"GLOBAL">>>, Temporary>,
                      K<"VIEW">, opt<IfNotExists>, QualifiedName> {};
struct SchemaBinding : If<kViewSchemaBinding, Quiet<Words<"WITH", "SCHEMA">>,
    Node<Tag::ViewSchema, sor<Word<"BINDING", "COMPENSATION">, seq<opt<K<"TYPE">>, Word<"EVOLUTION">>>>> {};
struct ViewClause : sor<Comment, seq<K<"TBLPROPERTIES">, Properties>, SchemaBinding, DefaultCollation> {};
struct CreateView : Node<Tag::CreateView, ViewHead,
    opt<Node<Tag::Columns, Parens<Commas<Node<Tag::Field, Name, opt<Comment>>>>>>, star<ViewClause>, K<"AS">, Query> {};
/// A temporary view over a data source is a temporary table.
struct CreateSourceView : Node<Tag::CreateTable, ViewHead, opt<Columns>, Provider, star<TableClause>> {};

struct DatabaseProperties : sor<Word<"DBPROPERTIES">, If<kNamespaceCommands, Word<"PROPERTIES">>> {};
struct WithProperties : seq<K<"WITH">, DatabaseProperties, Properties> {};
struct CreateDatabase : Node<Tag::CreateDatabase, K<"CREATE">, Database, opt<IfNotExists>, QualifiedName, sor<
    If<kNamespaceCommands, star<sor<Remark, Location, WithProperties, Phrase<kSchemaClauses>, DatabaseCollation>>>,
    seq<opt<Remark>, opt<Location>, opt<WithProperties>>>> {};

struct FunctionClass : seq<K<"AS">, String, opt<K<"USING">, Commas<seq<Word<"JAR", "FILE", "ARCHIVE">, String>>>> {};
struct FunctionParameter : Node<Tag::Field, Name, Type, star<sor<NotNull, Remark, Node<Tag::DefaultValue, K<"DEFAULT">, Expression>>>> {};
struct FunctionTrait : sor<
    Remark,
    seq<Word<"LANGUAGE">, K<"SQL">>,
    seq<opt<Not>, Word<"DETERMINISTIC">>,
    seq<Word<"CONTAINS">, K<"SQL">>,
    seq<Word<"READS">, K<"SQL">, Word<"DATA">>,
    seq<Word<"CALLED">, Words<"ON", "NULL">, Word<"INPUT">>,
    seq<K<"SQL">, Word<"SECURITY">, Word<"DEFINER">>,
    Phrase<kFunctionTraits>> {};
struct FunctionResult : sor<Node<Tag::Table, K<"TABLE">, opt<Parens<Commas<FunctionParameter>>>>, Type> {};
struct FunctionBody : If<kSqlFunctions, Node<Tag::Routine, Node<Tag::Columns, Parens<opt<Commas<FunctionParameter>>>>,
    opt<Word<"RETURNS">, FunctionResult>, star<FunctionTrait>, Word<"RETURN">, sor<seq<Query, StatementEnd>, Expression>>> {};
struct CreateFunction : Node<Tag::CreateFunction, K<"CREATE">, opt<OrReplace>, opt<Temporary>, K<"FUNCTION">, opt<IfNotExists>,
                             QualifiedName, sor<FunctionClass, FunctionBody>> {};

}  // namespace sqlexplain::grammar
// clang-format on
