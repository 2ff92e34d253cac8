-- record: optimized
-- releases: 3.4..
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

-- fires: PushProjectionThroughLimitAndOffset
SELECT a + 1 FROM (SELECT a FROM t LIMIT 5 OFFSET 2) l;

-- does-not-fire: PushProjectionThroughLimitAndOffset
SELECT a + 1 FROM t;
