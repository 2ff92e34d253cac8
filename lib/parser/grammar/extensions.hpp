#pragma once

#include "parser/grammar/alter.hpp"
#include "parser/grammar/inspection.hpp"

// clang-format off
/// Commands of Delta and Iceberg, which Spark alone refuses. Most are read on every release.
namespace sqlexplain::grammar {

/// Delta has CLONE and REORG.
inline constexpr Behavior kDeltaClones = or_on_databricks(since(v3_3));
inline constexpr Behavior kDeltaReorganizes = or_on_databricks(since(v3_4));

// These change no column.
inline constexpr std::string_view kDeltaUpkeep[] = {
    "GENERATE _ FOR TABLE _|' ;",
    "CONVERT TO DELTA parquet|iceberg . _ NO+STATISTICS? PARTITIONED+BY+()? ;",
    "ALTER TABLE _ DROP FEATURE _|' TRUNCATE+HISTORY? ;"};
inline constexpr std::string_view kReorg[] = {"REORG TABLE? _ ... APPLY () ;"};
inline constexpr std::string_view kIcebergProcedures[] = {
    "add_files|ancestors_of|cherrypick_snapshot|compute_partition_stats|compute_table_stats|"
    "create_changelog_view|expire_snapshots|fast_forward|publish_changes|register_table|"
    "remove_orphan_files|rewrite_data_files|rewrite_manifests|rewrite_position_delete_files|"
    "rewrite_table_path|rollback_to_snapshot|rollback_to_timestamp|set_current_snapshot|snapshot"};
inline constexpr std::string_view kIcebergReferences[] = {
    "CREATE+OR+REPLACE|CREATE|REPLACE BRANCH|TAG IF+NOT+EXISTS? _ AS+OF+VERSION+#? "
    "RETAIN+#+DAYS|RETAIN+#+HOURS|RETAIN+#+MINUTES? WITH+SNAPSHOT+RETENTION? #+SNAPSHOTS? "
    "#+DAYS|#+HOURS|#+MINUTES?",
    "DROP BRANCH|TAG IF+EXISTS? _",
    "DROP PARTITION FIELD _ ()?"};
inline constexpr std::string_view kOldPartitionField[] = {"REPLACE PARTITION FIELD _ ()? WITH"};

struct DeltaTable : sor<StringToken, AnyPath> {};
struct Optimize : seq<K<"OPTIMIZE">, DeltaTable, opt<K<"FULL">>, opt<Where>,
    opt<Word<"ZORDER">, K<"BY">, sor<Parens<Commas<AnyPath>>, Commas<AnyPath>>>> {};
struct Vacuum : seq<K<"VACUUM">, DeltaTable, star<sor<
    seq<Word<"RETAIN">, NumberToken, K<"HOURS">>,
    seq<Word<"DRY">, Word<"RUN">>,
    Word<"LITE", "FULL">,
    seq<K<"USING">, Word<"INVENTORY">, sor<AnyPath, Unmodelled<"a query as the inventory of VACUUM", K<"(">>>>>>> {};

struct DescribeExtension : seq<DescribeWord, sor<
    seq<Word<"HISTORY">, DeltaTable, opt<K<"LIMIT">, IntegerToken>>,
    seq<Word<"DETAIL">, DeltaTable>>> {};

struct SystemCall : seq<Word<"CALL">, opt<Name, K<".">, at<Word<"SYSTEM">>>, Word<"SYSTEM">, K<".">> {};
struct ProcedureArguments : Unused<Commas<seq<opt<Name, K<"=>">>, Expression>>> {};

struct Clone : If<kDeltaClones, Node<Tag::Clone,
    sor<seq<K<"CREATE">, opt<OrReplace>>, Node<Tag::Replace, K<"REPLACE">>>, K<"TABLE">, opt<IfNotExists>, QualifiedName,
    Quiet<sor<Word<"SHALLOW">, Databricks<opt<Word<"DEEP">>>>, Word<"CLONE">>,
    Node<Tag::Table, QualifiedName, opt<TimeTravel>>, star<sor<seq<K<"TBLPROPERTIES">, Properties>, Location>>>> {};

struct ColumnUse : Node<Tag::ColumnUse, sor<seq<Name, Parens<Commas<sor<NumberToken, AnyPath>>>>, AnyPath>> {};
struct SortFields : Commas<seq<ColumnUse, opt<K<"ASC", "DESC">>, opt<K<"NULLS">, K<"FIRST", "LAST">>>> {};
struct IcebergLayout : sor<
    AnyPhrase<kIcebergReferences>,
    seq<Mark<sor<seq<Words<"ADD", "PARTITION">, Word<"FIELD">>, AnyPhrase<kOldPartitionField>>>, ColumnUse, opt<K<"AS">, Name>>,
    seq<K<"SET", "DROP">, Word<"IDENTIFIER">, K<"FIELDS">, Commas<ColumnUse>>,
    seq<Word<"WRITE">, plus<sor<
        seq<Word<"DISTRIBUTED">, Words<"BY", "PARTITION">>, Word<"UNORDERED">,
        seq<opt<Word<"LOCALLY">>, Word<"ORDERED">, K<"BY">, sor<Parens<SortFields>, SortFields>>>>>> {};
struct ConstraintUpkeep : sor<
    seq<K<"ADD">, Word<"CONSTRAINT">, Name, Node<Tag::Filter, Word<"CHECK">, Parens<Expression>>, StatementEnd>,
    seq<K<"ADD">, Transactional<TableConstraint>>,
    seq<Node<Tag::Filter, K<"DROP">, Word<"CONSTRAINT">>, opt<IfExists>, AnyName, opt<K<"RESTRICT", "CASCADE">>>> {};
struct MaintainTable : Node<Tag::MaintainTable, Quiet<sor<
    seq<Word<"RESTORE">, opt<K<"TABLE">>, QualifiedName, opt<K<"TO">>, Version>,
    seq<Word<"CONVERT">, K<"TO">, Word<"DELTA">, QualifiedName, opt<Word<"NO">, Word<"STATISTICS">>,
        opt<Words<"PARTITIONED", "BY">, Columns>>,
    seq<SystemCall, Word<"MIGRATE">, Parens<opt<K<"TABLE">, K<"=>">>, Text, opt<K<",">, ProcedureArguments>>>,
    seq<AlterTable, Quiet<sor<ConstraintUpkeep, IcebergLayout>>>>>, StatementEnd> {};

/// Tried before Spark's own commands, some of which start alike.
struct FormatCommand : sor<
    Node<Tag::Skipped, Quiet<sor<AnyPhrase<kDeltaUpkeep>, If<kDeltaReorganizes, AnyPhrase<kReorg>>,
                                 seq<SystemCall, AnyPhrase<kIcebergProcedures>, Parens<ProcedureArguments>>>>>,
    Clone, MaintainTable> {};
struct Extension : Quiet<sor<Optimize, Vacuum, DescribeExtension>, StatementEnd> {};

}  // namespace sqlexplain::grammar
// clang-format on
