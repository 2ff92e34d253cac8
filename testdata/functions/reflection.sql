CREATE TABLE t (n INT, big BIGINT, ratio DOUBLE, price DECIMAL(10,2), name STRING, ok BOOLEAN, day DATE, bytes BINARY, ids ARRAY<INT>, tags ARRAY<STRING>, props MAP<STRING,INT>) USING parquet;

SELECT reflect('java.lang.Math', 'max', n, 1), java_method('java.lang.String', 'valueOf', ok) FROM t;
SELECT try_reflect('java.net.URLDecoder', 'decode', name) FROM t;
SELECT reflect('java.lang.Math', 'max', n, big) FROM t;
SELECT reflect('java.lang.Math', 'abs', price) FROM t;
SELECT reflect(name, 'abs') FROM t;
-- unsupported:
SELECT reflect('java.lang.Character', 'getName', n) FROM t;
