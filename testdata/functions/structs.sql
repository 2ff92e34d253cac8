CREATE TABLE t (n INT, s STRING, point STRUCT<x: INT, y: INT>) USING parquet;

SELECT (n, 'a'), struct(n, n + 1 AS next, point.x, point['y'], 7) FROM t;
SELECT `struct`(n, point.x) FROM t;
SELECT named_struct('a', n, concat('b', 'c'), 2) FROM t;
SELECT named_struct('a') FROM t;
SELECT named_struct(s, n) FROM t;
SELECT named_struct(CAST(NULL AS STRING), n) FROM t;
