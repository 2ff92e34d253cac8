CREATE TABLE t (n INT, big BIGINT, ratio DOUBLE, price DECIMAL(10,2), name STRING, ok BOOLEAN, day DATE, bytes BINARY, ids ARRAY<INT>, tags ARRAY<STRING>, props MAP<STRING,INT>) USING parquet;

SELECT round(price), round(price, 1), bround(price, 5), round(name, '1'), round(n, -1) FROM t;
SELECT round(price, 2 - 1), round(price, NULL) FROM t;
SELECT round(price, -1) FROM t;
SELECT round(price, n) FROM t;
SELECT ceil(price), ceiling(n), floor(name), floor(big), ceil(7BD) FROM t;
SELECT ceil(price, 1), ceiling(ratio, -2), floor(n, -12) FROM t;
SELECT floor(price, 1L) FROM t;
