CREATE TABLE t (n INT, big BIGINT, ratio DOUBLE, price DECIMAL(10,2), name STRING, ok BOOLEAN, day DATE, bytes BINARY, ids ARRAY<INT>, tags ARRAY<STRING>, props MAP<STRING,INT>) USING parquet;

SELECT n LIKE '1%', name RLIKE 'a+', like('a', name) FROM t;
SELECT name LIKE 'a/%' ESCAPE '/', name LIKE ALL ('a%', '%b'), n NOT LIKE ANY ('1%', '%2') FROM t;
SELECT name ILIKE 'a/%' ESCAPE '/', ilike(n, '1') FROM t;
SELECT like(name, 'a', '//') FROM t;
SELECT regexp(name, 'a'), regexp_like(n, '1'), regexp_extract_all(name, '(a)') FROM t;
SELECT regexp_extract(n, '(1)'), regexp_replace(name, 'a', 1), split(name, ',') FROM t;
SELECT regexp_count('a', 'a'), regexp_substr('a', 'a'), regexp_instr(name, 'a') FROM t;
SELECT regexp_replace(name, 'a', 'b', 0) FROM t;
SELECT regexp_replace(name, 'a', 'b', n) FROM t;
SELECT explode(split('a,b', ','));
SELECT regexp_replace(ratio, n, 'b', NULL) FROM t;
SELECT regexp_replace(ids, 'a', 'b') FROM t;
SELECT 'ab' LIKE ALL ('a' || '%', '%b') AS a;
SELECT 'a' ILIKE ANY (CAST(NULL AS STRING), 'a');
