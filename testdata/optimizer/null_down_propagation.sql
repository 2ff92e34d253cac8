-- record: optimized
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

-- fires: NullDownPropagation
SELECT (a > b) IS NULL FROM t;

-- does-not-fire: NullDownPropagation
SELECT (a + b) IS NULL FROM t;
