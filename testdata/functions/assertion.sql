CREATE TABLE t (n INT, big BIGINT, ratio DOUBLE, price DECIMAL(10,2), name STRING, ok BOOLEAN, day DATE, bytes BINARY, ids ARRAY<INT>, tags ARRAY<STRING>, props MAP<STRING,INT>) USING parquet;

SELECT assert_true(n > 0), assert_true(ok) FROM t;
SELECT assert_true(ok, n), raise_error(name), raise_error(n) FROM t;
SELECT assert_true(big) FROM t;
