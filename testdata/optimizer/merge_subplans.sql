-- record: optimized
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

-- fires: MergeSubplans
SELECT (SELECT max(a) FROM t) AS top, (SELECT sum(b) FROM t) AS total;

-- does-not-fire: MergeSubplans
SELECT (SELECT max(a) FROM t) AS mine, (SELECT max(a) FROM u) AS theirs;
