CREATE TABLE t (n INT, big BIGINT, ratio DOUBLE, price DECIMAL(10,2), name STRING, ok BOOLEAN, day DATE, bytes BINARY, ids ARRAY<INT>, tags ARRAY<STRING>, props MAP<STRING,INT>) USING parquet;

SELECT length(bytes), char_length(n), bit_length('a'), ascii(day), chr(n), char(65) FROM t;
SELECT lcase(ok), ucase(name), initcap('a'), reverse(ids), reverse(n), replace(name, 'a') FROM t;
SELECT instr(name, 1), locate('a', 'b', n), position('a', name), levenshtein(name, n) FROM t;
SELECT contains(name, 1), startswith(bytes, bytes), endswith(bytes, name) FROM t;
SELECT levenshtein('a', 'b', big), len(name), luhn_check('18') FROM t;
SELECT mask(name), mask(name, NULL, digitChar => '#') FROM t;
SELECT mask(name, 'ab') FROM t;
SELECT soundex(n) FROM t;
SELECT sentences('Hi there.');
SELECT upper(ids) FROM t;
SELECT contains(X'4142', X'41');
