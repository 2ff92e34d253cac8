CREATE TABLE t (n INT, big BIGINT, ratio DOUBLE, price DECIMAL(10,2), name STRING, ok BOOLEAN, day DATE, bytes BINARY, ids ARRAY<INT>, tags ARRAY<STRING>, props MAP<STRING,INT>) USING parquet;

SELECT format_number(price, 1), format_number(n, '#.#') FROM t;
SELECT format_number(name, 1) FROM t;
SELECT to_number('1', 'S$9,999.00'), try_to_number('1', '99pr'), to_number(name, NULL) FROM t;
SELECT to_char(n, '999'), to_varchar(price, '9D9MI') FROM t;
SELECT to_char(day, 'yyyy'), to_char(bytes, 'HEX'), to_char(bytes, 'utf-8') FROM t;
SELECT to_char(bytes, 'morse') FROM t;
SELECT to_number('1', name) FROM t;
SELECT to_number('1', '');
SELECT to_number('1', 'S');
SELECT to_number('1', '9$');
SELECT to_number('1', '.$9');
SELECT to_number('1', '9,,9');
SELECT to_number('1', '9.9,9');
SELECT to_number('1', 'S9S');
SELECT to_number('1', '9MIPR');
SELECT to_varchar(bytes, 'base64'), to_varchar(bytes, 'utf-8') FROM t;
