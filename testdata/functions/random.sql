CREATE TABLE t (n INT, big BIGINT, ratio DOUBLE, price DECIMAL(10,2), name STRING, ok BOOLEAN, day DATE, bytes BINARY, ids ARRAY<INT>, tags ARRAY<STRING>, props MAP<STRING,INT>) USING parquet;

SELECT rand(), randn(), rand(7), randn(7L), rand(NULL), uuid();
SELECT random(7);
SELECT rand('7');
SELECT rand(n) FROM t;
SELECT uniform(1, 10L, 7), uniform(1.5, 2, 7), uniform(1F, 2.5, 7), randstr(4, 7), uuid(7);
SELECT randstr(4L, 7);
SELECT uniform(1, n, 7) FROM t;
SELECT uuid('7');
SELECT size(shuffle(ids, 42)) FROM t;
SELECT size(shuffle(ids, NULL)) FROM t;
