#pragma once

#include "dialect/dialect.hpp"

namespace sqlexplain {

struct Keyword {
  std::string_view text;
  /// Elsewhere it is an ordinary word, so the syntax that needs it does not parse.
  ReleaseSet releases = kEveryRelease;
  ReleaseSet reserved_by_ansi = kNoRelease;
  ReleaseSet not_a_relation_name = kNoRelease;
  ReleaseSet never_a_name = kNoRelease;
  /// It is a keyword on Databricks whatever the release.
  bool on_databricks = false;
};

namespace keyword_table {

inline constexpr ReleaseSet kAnsi = since(v3_0);

constexpr Keyword or_on_databricks(std::string_view text, ReleaseSet releases) {
  return {.text = text, .releases = releases, .on_databricks = true};
}

/// The symbols and keywords that the grammar uses, and those that a release reserves.
// clang-format off
inline constexpr Keyword kKeywords[] = {
    {"!"}, {"!<"}, {"!="}, {"!>"}, {"%"}, {"&"}, {"("}, {")"}, {"*"}, {"*/"}, {"+"}, {","}, {"-"},
    {"->"}, {"."}, {"/"}, {"/*+"}, {":"}, {"::"}, {";"}, {"<"}, {"<="}, {"<=>"}, {"<>"}, {"="},
    {"=="}, {"=>"}, {">"}, {">="}, {"?"}, {"ADD"}, {"AFTER"}, {"ALL", kEveryRelease, kAnsi},
    {"ALTER"}, {"ANALYZE"}, {"AND", kEveryRelease, kAnsi},
    {"ANTI", kEveryRelease, kNoRelease, kEveryRelease}, {"ANY", kEveryRelease, kAnsi},
    {"ANY_VALUE", since(v3_4)}, {"ARRAY"}, {"AS", kEveryRelease, kAnsi}, {"ASC"},
    {"AUTHORIZATION", since(v3_0), kAnsi}, {"BEGIN", since(v4_0)}, {"BETWEEN"},
    {"BOTH", kEveryRelease, kAnsi}, {"BUCKET"}, {"BUCKETS"}, {"BY"}, {"CACHE"},
    {"CALL", since(v4_0), since(v4_0)}, {"CASCADE"}, {"CASE", kEveryRelease, kAnsi},
    {"CAST", kEveryRelease, kAnsi}, {"CHANGE"}, {"CHECK", since(v3_0), kAnsi}, {"CLEAR"},
    {"CLUSTER"}, {"CLUSTERED"}, {"COLLATE", since(v3_0), kAnsi},
    {"COLLATION", since(v4_0), since(v4_0)}, {"COLLECTION"}, {"COLUMN", kEveryRelease, kAnsi},
    {"COLUMNS"}, {"COMMENT"}, {"CONSTRAINT", since(v3_0), kAnsi}, {"CREATE", kEveryRelease, kAnsi},
    {"CROSS", kEveryRelease, kAnsi, kEveryRelease}, {"CUBE"}, {"CURRENT"},
    {"CURRENT_DATE", kEveryRelease, kAnsi}, {"CURRENT_TIME", since(v3_0), kAnsi},
    {"CURRENT_TIMESTAMP", kEveryRelease, kAnsi}, {"CURRENT_USER", since(v3_0), kAnsi}, {"DATABASE"},
    {"DATEADD", since(v3_3)}, {"DATEDIFF", since(v3_3)}, {"DATE_ADD", since(v3_5)},
    {"DATE_DIFF", since(v3_5)}, {"DAY"}, {"DAYOFYEAR", since(v3_3)}, {"DAYS"},
    {"DECLARE", since(v4_0)}, or_on_databricks("DEFAULT", since(v3_4)), {"DEFINED"}, {"DELETE"}, {"DELIMITED"},
    {"DESC"}, {"DESCRIBE"}, {"DIRECTORY"}, {"DISTINCT", kEveryRelease, kAnsi}, {"DISTRIBUTE"},
    {"DIV"}, {"DROP"}, {"ELSE", kEveryRelease, kAnsi}, {"END", kEveryRelease, kAnsi},
    {"ESCAPE", since(v3_0), kAnsi}, {"ESCAPED"}, {"EXCEPT", kEveryRelease, kAnsi, kEveryRelease},
    {"EXCLUDE", since(v3_4)}, {"EXECUTE", since(v4_0), since(v4_0)}, {"EXISTS"}, {"EXPLAIN"},
    {"EXTERNAL"}, {"EXTRACT"}, {"FALSE", kEveryRelease, kAnsi}, {"FETCH", since(v3_0), kAnsi},
    {"FIELDS"}, {"FILTER", since(v3_0), kAnsi}, {"FIRST"}, {"FOLLOWING"},
    {"FOR", kEveryRelease, kAnsi}, {"FOREIGN", since(v3_0), kAnsi}, {"FORMAT"},
    {"FROM", kEveryRelease, kAnsi}, {"FULL", kEveryRelease, kAnsi, kEveryRelease}, {"FUNCTION"},
    or_on_databricks("GENERATED", since(v3_4)), {"GLOBAL"}, {"GRANT", kEveryRelease, kAnsi},
    {"GROUP", kEveryRelease, kAnsi}, {"GROUPING"}, {"HAVING", kEveryRelease, kAnsi}, {"HOUR"},
    {"HOURS"}, or_on_databricks("IDENTIFIER", since(v3_5)), {"IF"}, {"IGNORE"}, {"ILIKE", since(v3_3)},
    {"IN", kEveryRelease, kAnsi}, {"INCLUDE", since(v3_4)},
    {"INNER", kEveryRelease, kAnsi, kEveryRelease}, {"INPUTFORMAT"}, {"INSERT"},
    {"INTERSECT", kEveryRelease, kAnsi, kEveryRelease}, {"INTERVAL"},
    {"INTO", kEveryRelease, kAnsi}, {"IS", kEveryRelease, kAnsi}, {"ITEMS"},
    {"JOIN", kEveryRelease, kAnsi, kEveryRelease}, {"KEYS"}, {"LAST"},
    {"LATERAL", kEveryRelease, since(v3_2), since(v3_2)}, {"LAZY"},
    {"LEADING", kEveryRelease, kAnsi}, {"LEFT", kEveryRelease, kAnsi, kEveryRelease}, {"LIKE"},
    {"LIMIT"}, {"LINES"}, {"LIST"}, {"LOAD"}, {"LOCAL"}, {"LOCATION"}, {"MAP"},
    {"MERGE", since(v3_0)}, {"MICROSECOND"}, {"MICROSECONDS"}, {"MILLISECOND"}, {"MILLISECONDS"},
    {"MINUS", kEveryRelease, kNoRelease, kEveryRelease}, {"MINUTE"}, {"MINUTES"}, {"MONTH"},
    {"MONTHS"}, {"MSCK"}, {"NAME", since(v3_5)}, {"NAMESPACE", since(v3_0)}, {"NANOSECOND"},
    {"NANOSECONDS"}, {"NATURAL", kEveryRelease, kAnsi, kEveryRelease},
    {"NOT", kEveryRelease, kAnsi}, {"NULL", kEveryRelease, kAnsi}, {"NULLS"}, {"OF"},
    {"OFFSET", since(v3_4), since(v3_4)}, {"ON", kEveryRelease, kAnsi, kEveryRelease},
    {"ONLY", since(v3_0), kAnsi}, {"OPTIMIZE"}, {"OPTIONS"}, {"OR", kEveryRelease, kAnsi},
    {"ORDER", kEveryRelease, kAnsi}, {"OUT"}, {"OUTER", kEveryRelease, kAnsi}, {"OUTPUTFORMAT"},
    {"OVER"}, {"OVERLAPS", since(v3_0), kAnsi}, {"OVERLAY", since(v3_0)}, {"OVERWRITE"},
    {"PARTITION"}, {"PARTITIONED"}, {"PERCENT"}, {"PERCENTILE_CONT", between(v3_3, v4_0), between(v3_3, v4_0)},
    {"PERCENTILE_DISC", between(v3_3, v4_0), between(v3_3, v4_0)}, {"PIVOT"}, {"PLACING", since(v3_0)}, {"POSITION"},
    {"PRECEDING"}, {"PRIMARY", since(v3_0), kAnsi}, {"PURGE"}, {"QUARTER", since(v3_3)}, {"RANGE"},
    {"RECORDREADER"}, {"RECORDWRITER"}, {"RECOVER"}, {"RECURSIVE", since(v4_0), since(v4_0)},
    {"REDUCE"}, {"REFERENCES", since(v3_0), kAnsi}, {"REFRESH"}, {"REGEXP"}, {"RENAME"}, {"REPAIR"},
    {"REPEATABLE", since(v3_3)}, {"REPLACE"}, {"RESET"}, {"RESPECT", since(v3_2)}, {"RESTRICT"},
    {"RIGHT", kEveryRelease, kAnsi, kEveryRelease}, {"RLIKE"}, {"ROLLUP"}, {"ROW"}, {"ROWS"},
    {"SCHEMA"}, {"SECOND"}, {"SECONDS"}, {"SELECT", kEveryRelease, kAnsi},
    {"SEMI", kEveryRelease, kNoRelease, kEveryRelease}, {"SERDE"}, {"SERDEPROPERTIES"},
    {"SESSION_USER", since(v3_0), kAnsi}, {"SET"}, {"SETS"}, {"SHOW"}, {"SOME", since(v3_0), kAnsi},
    {"SORT"}, {"SORTED"}, {"SQL", since(v4_0), since(v4_0)}, {"STORED"}, {"STRUCT"},
    {"SUBSTR", since(v3_0)}, {"SUBSTRING", since(v3_0)}, {"SYSTEM_TIME", since(v3_3)},
    {"SYSTEM_VERSION", since(v3_3)}, {"TABLE", kEveryRelease, kAnsi}, {"TABLESAMPLE"},
    {"TBLPROPERTIES"}, {"TEMP"}, {"TEMPORARY"}, {"TERMINATED"}, {"THEN", kEveryRelease, kAnsi},
    {"TIME", since(v3_1), kAnsi}, {"TIMEDIFF", since(v4_0)}, or_on_databricks("TIMESTAMP", since(v3_3)),
    {"TIMESTAMPADD", since(v3_3)}, {"TIMESTAMPDIFF", since(v3_3)}, {"TO", kEveryRelease, kAnsi},
    {"TRAILING", kEveryRelease, kAnsi}, {"TRANSFORM"}, {"TRIM"}, {"TRUE"},
    {"TRUNCATE"}, {"TRY_CAST", since(v3_2)}, {"TYPE"}, {"UNBOUNDED"}, {"UNCACHE"},
    {"UNION", kEveryRelease, kAnsi, kEveryRelease}, {"UNIQUE", since(v3_0), kAnsi},
    {"UNKNOWN", since(v3_0), kAnsi}, {"UNPIVOT", since(v3_4)}, {"UNSET"}, {"UPDATE", since(v3_0)},
    {"USE"}, {"USER", since(v3_0), kAnsi},
    {"USING", kEveryRelease, kAnsi, kEveryRelease, before(v3_0)}, {"VACUUM"}, {"VALUES"},
    {"VAR", since(v4_0)}, {"VARIABLE", since(v4_0)}, or_on_databricks("VERSION", since(v3_3)), {"VIEW"}, {"WEEK"},
    {"WEEKS"}, {"WHEN", kEveryRelease, kAnsi}, {"WHERE", kEveryRelease, kAnsi}, {"WINDOW"},
    {"WITH", kEveryRelease, kAnsi}, {"WITHIN", since(v3_3), since(v3_3)}, {"YEAR"}, {"YEARS"},
    {"ZONE", since(v3_1)}, {"["}, {"]"}, {"^"}, {"|"}, {"|>"}, {"||"}, {"~"},
    or_on_databricks("QUALIFY", since(v4_2)),
    // These only matter where no keyword can be the variable of a lambda.
    {"ARCHIVE", before(v3_0)}, {"AT", before(v3_0)}, {"CODEGEN", before(v3_0)}, {"COMMIT", before(v3_0)},
    {"COMPACT", before(v3_0)}, {"COMPACTIONS", before(v3_0)}, {"COMPUTE", before(v3_0)},
    {"CONCATENATE", before(v3_0)}, {"COST", before(v3_0)}, {"DATA", before(v3_0)},
    {"DATABASES", before(v3_0)}, {"DBPROPERTIES", before(v3_0)}, {"DFS", before(v3_0)},
    {"DIRECTORIES", before(v3_0)}, {"EXCHANGE", before(v3_0)}, {"EXPORT", before(v3_0)},
    {"EXTENDED", before(v3_0)}, {"FILEFORMAT", before(v3_0)}, {"FORMATTED", before(v3_0)},
    {"FUNCTIONS", before(v3_0)}, {"IMPORT", before(v3_0)}, {"INDEX", before(v3_0)},
    {"INDEXES", before(v3_0)}, {"INPATH", before(v3_0)}, {"LOCK", before(v3_0)}, {"LOCKS", before(v3_0)},
    {"LOGICAL", before(v3_0)}, {"MACRO", before(v3_0)}, {"NO", before(v3_0)}, {"OPTION", before(v3_0)},
    {"PARTITIONS", before(v3_0)}, {"PRINCIPALS", before(v3_0)}, {"REVOKE", before(v3_0)},
    {"ROLE", before(v3_0)}, {"ROLES", before(v3_0)}, {"ROLLBACK", before(v3_0)}, {"SCHEMAS", before(v3_0)},
    {"SEPARATED", before(v3_0)}, {"SKEWED", before(v3_0)}, {"START", before(v3_0)},
    {"STATISTICS", before(v3_0)}, {"STRATIFY", before(v3_0)}, {"TABLES", before(v3_0)},
    {"TOUCH", before(v3_0)}, {"TRANSACTION", before(v3_0)}, {"TRANSACTIONS", before(v3_0)},
    {"UNARCHIVE", before(v3_0)}, {"UNLOCK", before(v3_0)},
};
// clang-format on

}  // namespace keyword_table

using keyword_table::kKeywords;

}  // namespace sqlexplain
