CREATE TABLE t (n INT, big BIGINT, ratio DOUBLE, price DECIMAL(10,2), name STRING, ok BOOLEAN, day DATE, bytes BINARY, ids ARRAY<INT>, tags ARRAY<STRING>, props MAP<STRING,INT>) USING parquet;

SELECT parse_url(name, 'HOST'), parse_url(name, 'QUERY', NULL) FROM t;
SELECT parse_url(n, 'HOST') FROM t;
SELECT parse_url(name) FROM t;
SELECT url_encode(n), url_decode('a') FROM t;
SELECT try_parse_url(name, 'HOST'), try_url_decode(n) FROM t;
