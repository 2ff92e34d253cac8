-- record: optimized
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

-- fires: OptimizeJoinCondition
SELECT b, c FROM t JOIN u ON t.a = u.a OR (t.a IS NULL AND u.a IS NULL);

-- does-not-fire: OptimizeJoinCondition
SELECT b, c FROM t JOIN u ON t.a = u.a OR t.a IS NULL;
