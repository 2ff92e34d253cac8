#pragma once

#include "diagnostics/error.hpp"

/// What can be wrong with a command that changes the catalog or the settings.
namespace sqlexplain::error {

inline constexpr ErrorKind kNoSuchObject{"TABLE_OR_VIEW_NOT_FOUND",
                                         "there is no table or view named {0}"};
inline constexpr ErrorKind kObjectExists{"TABLE_OR_VIEW_ALREADY_EXISTS",
                                         "a table or view named {0} already exists"};
inline constexpr ErrorKind kTemporaryViewExists{"TEMP_TABLE_OR_VIEW_ALREADY_EXISTS",
                                                "a temporary view named {0} already exists"};
inline constexpr ErrorKind kWrongObjectKind{"WRONG_COMMAND_FOR_OBJECT_TYPE",
                                            "{0} is a {1}, and this command needs a {2}"};
inline constexpr ErrorKind kBadObjectName{
    "INVALID_SCHEMA_OR_RELATION_NAME",
    "the name {0} may have only ASCII letters, digits and underscores"};
inline constexpr ErrorKind kNoSuchDatabase{"SCHEMA_NOT_FOUND", "there is no database named {0}"};
inline constexpr ErrorKind kDatabaseExists{"SCHEMA_ALREADY_EXISTS",
                                           "a database named {0} already exists"};
inline constexpr ErrorKind kDatabaseNotEmpty{
    "SCHEMA_NOT_EMPTY", "the database {0} has tables; CASCADE drops them with it"};
inline constexpr ErrorKind kReservedDatabase{"RESERVED_DATABASE_NAME",
                                             "the database {0} belongs to Spark"};
inline constexpr ErrorKind kRenameAcrossDatabases{"CANNOT_RENAME_ACROSS_SCHEMA",
                                                  "a rename cannot move {0} to another database"};

inline constexpr ErrorKind kColumnDefinedTwice{"COLUMN_ALREADY_EXISTS",
                                               "there is already a column named {0}"};
inline constexpr ErrorKind kNoSuchTableColumn{"COLUMN_NOT_DEFINED_IN_TABLE",
                                              "{0} has no column named {1}"};
inline constexpr ErrorKind kOnlyPartitionColumns{
    "ALL_PARTITION_COLUMNS_NOT_ALLOWED", "a table needs a column that is not a partition column"};
inline constexpr ErrorKind kBadPartitionType{"INVALID_PARTITION_COLUMN_DATA_TYPE",
                                             "the {1} column {0} cannot be a partition column"};
inline constexpr ErrorKind kTypeNotStorable{"UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE",
                                            "{0} files cannot hold the {2} column {1}"};
inline constexpr ErrorKind kNameNotStorable{
    "INVALID_COLUMN_NAME_AS_PATH",
    "{0} files cannot hold a column named {1}; give it a plain alias"};
inline constexpr ErrorKind kNeedsTransactionalTable{
    "UNSUPPORTED_FEATURE.TABLE_OPERATION", "{0} needs a table format such as Delta or Iceberg"};
inline constexpr ErrorKind kColumnTypeIsFixed{
    "NOT_SUPPORTED_CHANGE_COLUMN", "the column {0} of a {1} table cannot change its name or type"};
inline constexpr ErrorKind kClausesConflict{"INVALID_SQL_SYNTAX",
                                            "{0} cannot be combined with {1}"};

inline constexpr ErrorKind kTooFewViewColumns{
    "CREATE_VIEW_COLUMN_ARITY_MISMATCH.NOT_ENOUGH_DATA_COLUMNS",
    "the view names {0} columns, but its query has only {1}"};
inline constexpr ErrorKind kTooManyViewColumns{
    "CREATE_VIEW_COLUMN_ARITY_MISMATCH.TOO_MANY_DATA_COLUMNS",
    "the view names only {0} columns, but its query has {1}"};
inline constexpr ErrorKind kViewColumnWithoutAlias{
    "CREATE_PERMANENT_VIEW_WITHOUT_ALIAS", "in a permanent view, the column {0} needs an alias"};
inline constexpr ErrorKind kViewOfTemporaryObject{
    "INVALID_TEMP_OBJ_REFERENCE", "a permanent view cannot use the temporary view {0}"};
inline constexpr ErrorKind kRecursiveView{"RECURSIVE_VIEW", "the view {0} would refer to itself"};
inline constexpr ErrorKind kQualifiedTemporaryView{
    "TEMP_VIEW_NAME_TOO_MANY_NAME_PARTS",
    "the name of a temporary view cannot have a database, as {0} has"};

inline constexpr ErrorKind kBadSettingKey{
    "INVALID_SET_SYNTAX", "this release does not take '{0}' as the key of a setting here"};
inline constexpr ErrorKind kBadSettingValue{"INVALID_CONF_VALUE.TYPE_MISMATCH",
                                            "{0} must be {1}, not '{2}'"};
inline constexpr ErrorKind kSettingRemoved{"REMOVED_SETTING",
                                           "Spark {1} refuses {0}, which was removed"};
inline constexpr ErrorKind kSettingIsFixed{
    "CANNOT_MODIFY_CONFIG", "{0} cannot change once Spark has started; pass it with --conf"};

}  // namespace sqlexplain::error
