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
};

namespace keyword_table {

using enum Release;

inline constexpr ReleaseSet kAnsi = since(v3_1);

/// The symbols and keywords that the grammar uses, and those that a release reserves.
// clang-format off
inline constexpr Keyword kKeywords[] = {
    {"!"}, {"!<"}, {"!="}, {"!>"}, {"%"}, {"&"}, {"("}, {")"}, {"*"}, {"*/"}, {"+"}, {","}, {"-"},
    {"->"}, {"."}, {"/"}, {"/*+"}, {":"}, {"::"}, {";"}, {"<"}, {"<="}, {"<=>"}, {"<>"}, {"="},
    {"=="}, {"=>"}, {">"}, {">="}, {"?"}, {"ADD"}, {"AFTER"}, {"ALL", kEveryRelease, kAnsi},
    {"ALTER"}, {"ANALYZE"}, {"AND", kEveryRelease, kAnsi},
    {"ANTI", kEveryRelease, kNoRelease, kEveryRelease}, {"ANY", kEveryRelease, kAnsi},
    {"ANY_VALUE", since(v3_5)}, {"ARRAY"}, {"AS", kEveryRelease, kAnsi}, {"ASC"},
    {"AUTHORIZATION", since(v3_1), kAnsi}, {"BEGIN", since(v4_1)}, {"BETWEEN"},
    {"BOTH", kEveryRelease, kAnsi}, {"BUCKET"}, {"BUCKETS"}, {"BY"}, {"CACHE"},
    {"CALL", since(v4_1), since(v4_1)}, {"CASCADE"}, {"CASE", kEveryRelease, kAnsi},
    {"CAST", kEveryRelease, kAnsi}, {"CHANGE"}, {"CHECK", since(v3_1), kAnsi}, {"CLEAR"},
    {"CLUSTER"}, {"CLUSTERED"}, {"COLLATE", since(v3_1), kAnsi},
    {"COLLATION", since(v4_1), since(v4_1)}, {"COLLECTION"}, {"COLUMN", kEveryRelease, kAnsi},
    {"COLUMNS"}, {"COMMENT"}, {"CONSTRAINT", since(v3_1), kAnsi}, {"CREATE", kEveryRelease, kAnsi},
    {"CROSS", kEveryRelease, kAnsi, kEveryRelease}, {"CUBE"}, {"CURRENT"},
    {"CURRENT_DATE", kEveryRelease, kAnsi}, {"CURRENT_TIME", since(v3_1), kAnsi},
    {"CURRENT_TIMESTAMP", kEveryRelease, kAnsi}, {"CURRENT_USER", since(v3_1), kAnsi}, {"DATABASE"},
    {"DATEADD", since(v3_5)}, {"DATEDIFF", since(v3_5)}, {"DATE_ADD", since(v3_5)},
    {"DATE_DIFF", since(v3_5)}, {"DAY"}, {"DAYOFYEAR", since(v3_5)}, {"DAYS"},
    {"DECLARE", since(v4_1)}, {"DEFAULT", since(v3_5)}, {"DEFINED"}, {"DELETE"}, {"DELIMITED"},
    {"DESC"}, {"DESCRIBE"}, {"DIRECTORY"}, {"DISTINCT", kEveryRelease, kAnsi}, {"DISTRIBUTE"},
    {"DIV"}, {"DROP"}, {"ELSE", kEveryRelease, kAnsi}, {"END", kEveryRelease, kAnsi},
    {"ESCAPE", since(v3_1), kAnsi}, {"ESCAPED"}, {"EXCEPT", kEveryRelease, kAnsi, kEveryRelease},
    {"EXCLUDE", since(v3_5)}, {"EXECUTE", since(v4_1), since(v4_1)}, {"EXISTS"}, {"EXPLAIN"},
    {"EXTERNAL"}, {"EXTRACT"}, {"FALSE", kEveryRelease, kAnsi}, {"FETCH", since(v3_1), kAnsi},
    {"FIELDS"}, {"FILTER", since(v3_1), kAnsi}, {"FIRST"}, {"FOLLOWING"},
    {"FOR", kEveryRelease, kAnsi}, {"FOREIGN", since(v3_1), kAnsi}, {"FORMAT"},
    {"FROM", kEveryRelease, kAnsi}, {"FULL", kEveryRelease, kAnsi, kEveryRelease}, {"FUNCTION"},
    {"GENERATED", since(v3_5)}, {"GLOBAL"}, {"GRANT", kEveryRelease, kAnsi},
    {"GROUP", kEveryRelease, kAnsi}, {"GROUPING"}, {"HAVING", kEveryRelease, kAnsi}, {"HOUR"},
    {"HOURS"}, {"IDENTIFIER", since(v3_5)}, {"IF"}, {"IGNORE"}, {"ILIKE", since(v3_5)},
    {"IN", kEveryRelease, kAnsi}, {"INCLUDE", since(v3_5)},
    {"INNER", kEveryRelease, kAnsi, kEveryRelease}, {"INPUTFORMAT"}, {"INSERT"},
    {"INTERSECT", kEveryRelease, kAnsi, kEveryRelease}, {"INTERVAL"},
    {"INTO", kEveryRelease, kAnsi}, {"IS", kEveryRelease, kAnsi}, {"ITEMS"},
    {"JOIN", kEveryRelease, kAnsi, kEveryRelease}, {"KEYS"}, {"LAST"},
    {"LATERAL", kEveryRelease, since(v3_2), since(v3_2)}, {"LAZY"},
    {"LEADING", kEveryRelease, kAnsi}, {"LEFT", kEveryRelease, kAnsi, kEveryRelease}, {"LIKE"},
    {"LIMIT"}, {"LINES"}, {"LIST"}, {"LOAD"}, {"LOCAL"}, {"LOCATION"}, {"MAP"},
    {"MERGE", since(v3_1)}, {"MICROSECOND"}, {"MICROSECONDS"}, {"MILLISECOND"}, {"MILLISECONDS"},
    {"MINUS", kEveryRelease, kNoRelease, kEveryRelease}, {"MINUTE"}, {"MINUTES"}, {"MONTH"},
    {"MONTHS"}, {"MSCK"}, {"NAME", since(v3_5)}, {"NAMESPACE", since(v3_1)}, {"NANOSECOND"},
    {"NANOSECONDS"}, {"NATURAL", kEveryRelease, kAnsi, kEveryRelease},
    {"NOT", kEveryRelease, kAnsi}, {"NULL", kEveryRelease, kAnsi}, {"NULLS"}, {"OF"},
    {"OFFSET", since(v3_5), since(v3_5)}, {"ON", kEveryRelease, kAnsi, kEveryRelease},
    {"ONLY", since(v3_1), kAnsi}, {"OPTIMIZE"}, {"OPTIONS"}, {"OR", kEveryRelease, kAnsi},
    {"ORDER", kEveryRelease, kAnsi}, {"OUT"}, {"OUTER", kEveryRelease, kAnsi}, {"OUTPUTFORMAT"},
    {"OVER"}, {"OVERLAPS", since(v3_1), kAnsi}, {"OVERLAY", since(v3_1)}, {"OVERWRITE"},
    {"PARTITION"}, {"PARTITIONED"}, {"PERCENT"}, {"PERCENTILE_CONT", only(v3_5), only(v3_5)},
    {"PERCENTILE_DISC", only(v3_5), only(v3_5)}, {"PIVOT"}, {"PLACING", since(v3_1)}, {"POSITION"},
    {"PRECEDING"}, {"PRIMARY", since(v3_1), kAnsi}, {"PURGE"}, {"QUARTER", since(v3_5)}, {"RANGE"},
    {"RECORDREADER"}, {"RECORDWRITER"}, {"RECOVER"}, {"RECURSIVE", since(v4_1), since(v4_1)},
    {"REDUCE"}, {"REFERENCES", since(v3_1), kAnsi}, {"REFRESH"}, {"REGEXP"}, {"RENAME"}, {"REPAIR"},
    {"REPEATABLE", since(v3_5)}, {"REPLACE"}, {"RESET"}, {"RESPECT", since(v3_2)}, {"RESTRICT"},
    {"RIGHT", kEveryRelease, kAnsi, kEveryRelease}, {"RLIKE"}, {"ROLLUP"}, {"ROW"}, {"ROWS"},
    {"SCHEMA"}, {"SECOND"}, {"SECONDS"}, {"SELECT", kEveryRelease, kAnsi},
    {"SEMI", kEveryRelease, kNoRelease, kEveryRelease}, {"SERDE"}, {"SERDEPROPERTIES"},
    {"SESSION_USER", since(v3_1), kAnsi}, {"SET"}, {"SETS"}, {"SHOW"}, {"SOME", since(v3_1), kAnsi},
    {"SORT"}, {"SORTED"}, {"SQL", since(v4_1), since(v4_1)}, {"STORED"}, {"STRUCT"},
    {"SUBSTR", since(v3_1)}, {"SUBSTRING", since(v3_1)}, {"SYSTEM_TIME", since(v3_5)},
    {"SYSTEM_VERSION", since(v3_5)}, {"TABLE", kEveryRelease, kAnsi}, {"TABLESAMPLE"},
    {"TBLPROPERTIES"}, {"TEMP"}, {"TEMPORARY"}, {"TERMINATED"}, {"THEN", kEveryRelease, kAnsi},
    {"TIME", since(v3_1), kAnsi}, {"TIMEDIFF", since(v4_1)}, {"TIMESTAMP", since(v3_5)},
    {"TIMESTAMPADD", since(v3_5)}, {"TIMESTAMPDIFF", since(v3_5)}, {"TO", kEveryRelease, kAnsi},
    {"TRAILING", kEveryRelease, kAnsi}, {"TRANSFORM"}, {"TRIM"}, {"TRUE"},
    {"TRUNCATE"}, {"TRY_CAST", since(v3_2)}, {"TYPE"}, {"UNBOUNDED"}, {"UNCACHE"},
    {"UNION", kEveryRelease, kAnsi, kEveryRelease}, {"UNIQUE", since(v3_1), kAnsi},
    {"UNKNOWN", since(v3_1), kAnsi}, {"UNPIVOT", since(v3_5)}, {"UNSET"}, {"UPDATE", since(v3_1)},
    {"USE"}, {"USER", since(v3_1), kAnsi},
    {"USING", kEveryRelease, kAnsi, kEveryRelease, only(v2_4)}, {"VACUUM"}, {"VALUES"},
    {"VAR", since(v4_1)}, {"VARIABLE", since(v4_1)}, {"VERSION", since(v3_5)}, {"VIEW"}, {"WEEK"},
    {"WEEKS"}, {"WHEN", kEveryRelease, kAnsi}, {"WHERE", kEveryRelease, kAnsi}, {"WINDOW"},
    {"WITH", kEveryRelease, kAnsi}, {"WITHIN", since(v3_5), since(v3_5)}, {"YEAR"}, {"YEARS"},
    {"ZONE", since(v3_1)}, {"["}, {"]"}, {"^"}, {"|"}, {"|>"}, {"||"}, {"~"},
    // These only matter where no keyword can be the variable of a lambda.
    {"ARCHIVE", only(v2_4)}, {"AT", only(v2_4)}, {"CODEGEN", only(v2_4)}, {"COMMIT", only(v2_4)},
    {"COMPACT", only(v2_4)}, {"COMPACTIONS", only(v2_4)}, {"COMPUTE", only(v2_4)},
    {"CONCATENATE", only(v2_4)}, {"COST", only(v2_4)}, {"DATA", only(v2_4)},
    {"DATABASES", only(v2_4)}, {"DBPROPERTIES", only(v2_4)}, {"DFS", only(v2_4)},
    {"DIRECTORIES", only(v2_4)}, {"EXCHANGE", only(v2_4)}, {"EXPORT", only(v2_4)},
    {"EXTENDED", only(v2_4)}, {"FILEFORMAT", only(v2_4)}, {"FORMATTED", only(v2_4)},
    {"FUNCTIONS", only(v2_4)}, {"IMPORT", only(v2_4)}, {"INDEX", only(v2_4)},
    {"INDEXES", only(v2_4)}, {"INPATH", only(v2_4)}, {"LOCK", only(v2_4)}, {"LOCKS", only(v2_4)},
    {"LOGICAL", only(v2_4)}, {"MACRO", only(v2_4)}, {"NO", only(v2_4)}, {"OPTION", only(v2_4)},
    {"PARTITIONS", only(v2_4)}, {"PRINCIPALS", only(v2_4)}, {"REVOKE", only(v2_4)},
    {"ROLE", only(v2_4)}, {"ROLES", only(v2_4)}, {"ROLLBACK", only(v2_4)}, {"SCHEMAS", only(v2_4)},
    {"SEPARATED", only(v2_4)}, {"SKEWED", only(v2_4)}, {"START", only(v2_4)},
    {"STATISTICS", only(v2_4)}, {"STRATIFY", only(v2_4)}, {"TABLES", only(v2_4)},
    {"TOUCH", only(v2_4)}, {"TRANSACTION", only(v2_4)}, {"TRANSACTIONS", only(v2_4)},
    {"UNARCHIVE", only(v2_4)}, {"UNLOCK", only(v2_4)},
};
// clang-format on

}  // namespace keyword_table

using keyword_table::kKeywords;

}  // namespace sqlexplain
