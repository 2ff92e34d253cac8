-- record: optimized
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

-- fires: CombineLimits
SELECT * FROM (SELECT a FROM t LIMIT 9) LIMIT 4;

-- does-not-fire: CombineLimits
SELECT a FROM t LIMIT 4;
