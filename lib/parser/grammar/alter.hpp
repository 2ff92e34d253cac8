#pragma once

#include "parser/grammar/create.hpp"

// clang-format off
namespace sqlexplain::grammar {

/// One ALTER COLUMN may change several columns.
inline constexpr Behavior kAlterSeveralColumns{since(v4_0)};
inline constexpr Behavior kDropColumnIfExists{since(v3_3)};
inline constexpr Behavior kUnsetDatabaseProperties{since(v4_0)};

struct AlterTable : seq<Words<"ALTER", "TABLE">, QualifiedName> {};
struct AlterView : seq<Words<"ALTER", "VIEW">, QualifiedName> {};

// Changes that cannot affect analysis.
struct Position : Node<Tag::Place, sor<K<"FIRST">, seq<K<"AFTER">, Name>>> {};
struct ColumnDetail : sor<Remark, Position, seq<K<"SET", "DROP">, NotNull>,
    If<kColumnDefaults, sor<seq<Words<"SET", "DEFAULT">, Expression>, Words<"DROP", "DEFAULT">>>> {};
template <class Change>
struct AlterEachColumn : If<kStandardTableSyntax, K<"ALTER", "CHANGE">,
    Perhaps<K<"COLUMN">, AnyPath, Change, opt<If<kAlterSeveralColumns, plus<K<",">, AnyPath, Change>>>>> {};
// The marked word tells the builder which command it is.
struct PropertyChange : sor<seq<K<"SET">, Mark<K<"TBLPROPERTIES">>, Properties>,
                            seq<K<"UNSET">, Mark<K<"TBLPROPERTIES">>, opt<IfExists>, PropertyKeys>> {};
struct StorageChange : seq<opt<StaticPartition>, K<"SET">, sor<
    seq<Mark<K<"LOCATION">>, String>,
    seq<Mark<K<"SERDE">>, Node<Tag::Serde, String>, opt<Words<"WITH", "SERDEPROPERTIES">, Unused<Properties>>>,
    seq<Mark<K<"SERDEPROPERTIES">>, Unused<Properties>>>> {};
struct PartitionChange : sor<
    seq<Mark<K<"ADD">>, opt<IfNotExists>, plus<StaticPartition, opt<Location>>>,
    seq<Mark<K<"DROP">>, opt<IfExists>, Commas<StaticPartition>, opt<K<"PURGE">>>,
    seq<StaticPartition, Mark<K<"RENAME">>, K<"TO">, StaticPartition>,
    seq<Mark<K<"RECOVER">>, Word<"PARTITIONS">>> {};
struct ClusteringChange : sor<ClusterBy, If<kClusteredTables, Words<"CLUSTER", "BY">, Word<"NONE">>> {};
struct DatabaseChange : sor<
    DatabaseCollation,
    seq<K<"SET">, sor<seq<DatabaseProperties, Properties>, If<kNamespaceCommands, Location>>>,
    If<kUnsetDatabaseProperties, K<"UNSET">, DatabaseProperties, PropertyKeys>> {};
struct SkippedAlter : Node<Tag::Skipped, K<"ALTER">, sor<
    seq<K<"TABLE">, Subject, sor<PropertyChange, StorageChange, PartitionChange, Unused<sor<ClusteringChange, AlterEachColumn<ColumnDetail>>>>>,
    seq<K<"VIEW">, Subject, PropertyChange>,
    seq<Database, DatabaseName, DatabaseChange>>> {};

struct FieldPath : sor<If<kStandardTableSyntax, QualifiedName>, Name> {};
struct ChangedColumn : Node<Tag::Field, FieldPath, Type, star<ColumnOption>, opt<Position>> {};
struct BareColumn : Node<Tag::Field, FieldPath> {};
struct ChangedDetail : Node<Tag::Columns, Node<Tag::Field, FieldPath, sor<
    Position, Node<Tag::NullChange, K<"SET", "DROP">, NotNull>, seq<K<"SET">, DefaultValue>,
    If<kColumnDefaults, Node<Tag::DefaultValue, Words<"DROP", "DEFAULT">>>>>> {};
struct AlterDetail : If<kStandardTableSyntax,
    Node<Tag::AlterColumns, AlterTable, Mark<K<"ALTER", "CHANGE">>, Perhaps<K<"COLUMN">, ChangedDetail>>> {};
template <class Item>
struct ColumnsInAlter : seq<sor<K<"COLUMNS">, If<kStandardTableSyntax, K<"COLUMN">>>, opt<If<kDropColumnIfExists, IfExists>>,
    Node<Tag::Columns, sor<Parens<Commas<Item>>, If<kStandardTableSyntax, Commas<Item>>>>> {};
struct AlterColumns : Node<Tag::AlterColumns, AlterTable, sor<
    seq<Mark<sor<K<"ADD">, If<kStandardTableSyntax, K<"REPLACE">>>>, ColumnsInAlter<ChangedColumn>>,
    If<kStandardTableSyntax, Mark<K<"DROP">>, ColumnsInAlter<BareColumn>>,
    If<kStandardTableSyntax, Mark<K<"RENAME">>, K<"COLUMN">, Node<Tag::Columns, BareColumn, K<"TO">, Node<Tag::Field, Name>>>,
    If<kStandardTableSyntax, Mark<K<"ALTER", "CHANGE">>, opt<K<"COLUMN">>,
       Node<Tag::Columns, Node<Tag::Field, FieldPath, K<"TYPE">, Type>>, StatementEnd>,
    Unmodelled<"a change of type among several changes", AlterEachColumn<sor<ColumnDetail, seq<K<"TYPE">, Type>>>>,
    seq<Mark<K<"CHANGE">>, opt<K<"COLUMN">>, Node<Tag::Columns, BareColumn, ChangedColumn>>>> {};

struct Alter : sor<
    AlterDetail, SkippedAlter,
    Node<Tag::RenameTable, sor<AlterTable, AlterView>, Words<"RENAME", "TO">, QualifiedName>,
    Node<Tag::AlterView, AlterView, opt<K<"AS">>, Query>,
    Node<Tag::AlterDefaults, sor<seq<AlterView, SchemaBinding>, seq<AlterTable, DefaultCollation>>>,
    AlterColumns> {};

}  // namespace sqlexplain::grammar
// clang-format on
