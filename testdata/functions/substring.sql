CREATE TABLE t (n INT, big BIGINT, ratio DOUBLE, price DECIMAL(10,2), name STRING, ok BOOLEAN, day DATE, bytes BINARY, ids ARRAY<INT>, tags ARRAY<STRING>, props MAP<STRING,INT>) USING parquet;

SELECT substr(name, 2), substring(bytes, '1', big), substring_index(n, '.', 1) FROM t;
SELECT left(name, 2), left('abc', big), right(n, big) FROM t;
SELECT right(bytes, 1) FROM t;
SELECT overlay(name PLACING 'x' FROM 2), overlay(bytes, bytes, 1, 2) FROM t;
SELECT overlay(name, bytes, 1) FROM t;
SELECT trim(n), ltrim('x', name), rtrim('x', 'ax'), trim(LEADING '0' FROM n) FROM t;
SELECT btrim(name), btrim(n, '0') FROM t;
SELECT lpad(n, 5, 0), rpad(bytes, 5, bytes) FROM t;
SELECT lpad(bytes, 5), rpad('a', 5) FROM t;
SELECT split_part('a.b', '.', 1);
SET spark.sql.legacy.lpadRpadAlwaysReturnString = true;
SELECT lpad(X'61', 3), rpad(X'61', 3, X'62');
