#pragma once

#include "parser/grammar/queries.hpp"

// clang-format off
/// SHOW and DESCRIBE.
namespace sqlexplain::grammar {

inline constexpr Behavior kShowViews{since(v3_0)};
/// SHOW CREATE TABLE … AS SERDE.
inline constexpr Behavior kShowAsSerde{since(v3_0)};
/// SHOW CATALOGS, SHOW CURRENT DATABASE, and IN after SHOW DATABASES and SHOW FUNCTIONS.
inline constexpr Behavior kShowAcrossCatalogs = or_on_databricks(since(v3_3));
/// SHOW PROCEDURES and DESCRIBE PROCEDURE.
inline constexpr Behavior kProcedures{since(v4_1)};
inline constexpr Behavior kDescribeQuery{since(v3_0)};
inline constexpr Behavior kDescribeAsJson{since(v4_0)};

struct InDatabase : seq<K<"FROM", "IN">, DatabaseName> {};
struct Pattern : seq<opt<K<"LIKE">>, String> {};

struct ShownFunctions : seq<opt<Word<"USER", "SYSTEM", "ALL">>, Word<"FUNCTIONS">, opt<sor<
    If<kShowAcrossCatalogs, InDatabase, opt<Pattern>, StatementEnd>,
    Perhaps<K<"LIKE">, sor<String, TableName>>>>> {};
struct Show : seq<K<"SHOW">, sor<
    seq<Word<"TABLES">, opt<InDatabase>, opt<Pattern>>,
    If<kShowViews, Word<"VIEWS">, opt<InDatabase>, opt<Pattern>>,
    seq<Word<"DATABASES", "SCHEMAS">, opt<If<kShowAcrossCatalogs, InDatabase>>, opt<Pattern>>,
    seq<Mark<Word<"PARTITIONS">>, Subject, opt<StaticPartition>>,
    seq<K<"COLUMNS">, K<"FROM", "IN">, TableName, opt<InDatabase>>,
    If<kShowAsSerde, Words<"CREATE", "TABLE">, Subject, K<"AS">, Mark<K<"SERDE">>>,
    seq<Mark<K<"CREATE">>, K<"TABLE">, Subject>,
    seq<K<"TBLPROPERTIES">, TableName, opt<Parens<PropertyKey>>>,
    seq<K<"TABLE">, Word<"EXTENDED">, opt<InDatabase>, K<"LIKE">, String, opt<StaticPartition>>,
    ShownFunctions,
    If<kNamespaceCommands, Word<"NAMESPACES">, opt<InDatabase>, opt<Pattern>>,
    seq<K<"CURRENT">, sor<K<"NAMESPACE">, If<kShowAcrossCatalogs, Database>>>,
    If<kShowAcrossCatalogs, Word<"CATALOGS">, opt<Pattern>>,
    If<kProcedures, Word<"PROCEDURES">, opt<InDatabase>>>> {};

struct DescribeWord : K<"DESCRIBE", "DESC"> {};
struct Verbose : Word<"EXTENDED", "FORMATTED"> {};
struct DescribedFunction : sor<AnyPath, String, Operator, K<"~", "!", "AND", "OR", "IN", "NOT">> {};
struct DescribedTable : sor<
    If<kDescribeAsJson, Verbose, TableName, opt<StaticPartition>, K<"AS">, Word<"JSON">>,
    Perhaps<Verbose, TableName, opt<sor<StaticPartition, AnyPath>>>> {};
struct Describe : seq<DescribeWord, sor<
    seq<K<"FUNCTION">, Perhaps<Word<"EXTENDED">, DescribedFunction>>,
    seq<Database, Perhaps<Word<"EXTENDED">, DatabaseName>>,
    If<kProcedures, Word<"PROCEDURE">, AnyPath, StatementEnd>,
    Perhaps<K<"TABLE">, DescribedTable>>> {};
/// Comes after `Describe`, since `DESC SELECT a` is about the column `a` of a table named SELECT.
struct DescribeQuery : If<kDescribeQuery, Node<Tag::DescribeQuery, DescribeWord, opt<Word<"QUERY">>, Query>> {};

}  // namespace sqlexplain::grammar
// clang-format on
