-- record: optimized
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

-- fires: PushDownPredicate
SELECT * FROM (SELECT a + 1 AS n FROM t) p WHERE n > 2;

-- does-not-fire: PushDownPredicate
SELECT * FROM t WHERE a IS NULL;
