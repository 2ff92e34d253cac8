-- record: optimized
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

-- fires: ReplaceCTERefWithRepartition
SELECT (SELECT max(a) FROM t) AS top, (SELECT min(a) FROM t) AS bottom;

-- does-not-fire: ReplaceCTERefWithRepartition
WITH w AS (SELECT a FROM t) SELECT * FROM w;
