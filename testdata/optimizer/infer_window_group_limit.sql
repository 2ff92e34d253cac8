-- record: optimized
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

-- fires: InferWindowGroupLimit
SELECT * FROM (SELECT a, rank() OVER (PARTITION BY s ORDER BY b) AS r FROM t) w WHERE r <= 3;

-- fires: InferWindowGroupLimit
SELECT * FROM (SELECT a, row_number() OVER (ORDER BY b) AS r FROM t) w WHERE r = 1;

-- does-not-fire: InferWindowGroupLimit
SELECT * FROM (SELECT a, rank() OVER (PARTITION BY s ORDER BY b) AS r FROM t) w WHERE r > 3;
