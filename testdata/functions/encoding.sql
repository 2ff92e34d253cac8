CREATE TABLE t (n INT, big BIGINT, ratio DOUBLE, price DECIMAL(10,2), name STRING, ok BOOLEAN, day DATE, bytes BINARY, ids ARRAY<INT>, tags ARRAY<STRING>, props MAP<STRING,INT>) USING parquet;

SELECT hex(n), hex(name), hex(bytes), unhex('41'), base64(name), unbase64('QQ==') FROM t;
SELECT encode('a', 'utf-8'), decode(name, 'utf-8') FROM t;
SELECT decode(n, 1, 'one', big, 'same', 'other'), decode(n, 1, 2) FROM t;
SELECT decode(ids, 'utf-8') FROM t;
SELECT to_binary(n), to_binary('a', 'UTF-8'), to_binary('QQ==', 'base64'), try_to_binary(name, 'morse') FROM t;
SELECT to_binary(name, 'morse') FROM t;
SELECT try_to_binary(name, name) FROM t;
SELECT is_valid_utf8(bytes), make_valid_utf8('a') FROM t;
