-- record: optimized
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

-- fires: PushProjectionThroughLimit
SELECT a + 1 FROM (SELECT a FROM t LIMIT 5) l;

-- does-not-fire: PushProjectionThroughLimit
SELECT a + 1 FROM t LIMIT 5;
