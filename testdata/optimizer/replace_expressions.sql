-- record: optimized
-- releases: 3.1 3.2
CREATE TABLE t (a INT, b INT, f BOOLEAN, price DECIMAL(7,2)) USING parquet;
CREATE TABLE u (a INT, b INT) USING parquet;

-- fires: ReplaceExpressions
SELECT nvl(a, b), nullif(a, 1), nvl2(a, b, 3) FROM u;

SELECT every(f), some(f), mean(price) FROM t;

SELECT count_if(f), bool_and(f), bool_or(f) FROM t;

-- does-not-fire: ReplaceExpressions
SELECT coalesce(a, b) FROM u;

CREATE TABLE texts (s STRING, n INT, x DOUBLE, b BINARY, l ARRAY<INT>, m MAP<STRING, INT>) USING parquet;

SELECT to_date(s), to_date(s, 'yyyyMMdd'), to_timestamp(s, 'yyyyMMdd'), to_date('2024-01-31') FROM texts;

SELECT try_to_timestamp(s), try_to_timestamp(s, 'yyyyMMdd') FROM texts;

SELECT left(s, 2), right(s, n) FROM texts;

SELECT s ILIKE 'a%', split_part(s, '.', 2), array_size(l), map_contains_key(m, s) FROM texts;

SELECT regexp_count(s, 'a'), array_compact(l), array_append(l, 1) FROM texts;

SELECT base64(b), encode(s, 'UTF-8'), decode(b, 'UTF-8') FROM texts;

SELECT url_encode(s), url_decode(s) FROM texts;

SELECT to_binary(s), to_binary(s, 'base64'), try_to_binary(s, 'utf-8'), aes_decrypt(b, b) FROM texts;

SELECT try_add(n, 1), try_divide(x, n) FROM texts;

SELECT contains(b, b), lpad(b, 4) FROM texts;

SELECT to_json(m), xpath_int(s, 'a/b'), json_array_length(s) FROM texts;

SELECT parse_json(s), try_url_decode(s), is_valid_utf8(s) FROM texts;

SELECT any_value(s), median(x), regr_count(x, n), regr_avgx(x, n), regr_sxx(x, n) FROM texts;
