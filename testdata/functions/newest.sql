-- releases: 4.2..
CREATE TABLE t (n INT, x DOUBLE, s STRING, b BINARY, v ARRAY<FLOAT>, seen TIMESTAMP, j VARIANT) USING parquet;

SELECT tuple_sketch_estimate_double(tuple_sketch_agg_double(s, n)), tuple_union_agg_integer(b, 10, 'max') FROM t;

SELECT tuple_sketch_agg_integer(key => array(n), summary => n, mode => 'min') FROM t;

SELECT tuple_sketch_agg_double(s, x, 2) FROM t;

SELECT tuple_intersection_double(b, b, 'most') FROM t;

SELECT tuple_union_theta_integer(b, b), tuple_difference_double(b, b), tuple_sketch_summary_integer(b) FROM t;

SELECT vector_norm(v), vector_normalize(v, 1F), vector_l2_distance(v, v) FROM t;

SELECT vector_norm(v, 2) FROM t;

SELECT vector_inner_product(v, array(x)) FROM t;

SELECT vector_sum(v), vector_avg(v) FROM t;

SELECT time_bucket(INTERVAL 1 DAY, seen), time_bucket(INTERVAL 1 MONTH, NULL, TIMESTAMP_NTZ '2024-01-01 00:00:00') FROM t;

SELECT time_bucket(INTERVAL 0 DAY, seen) FROM t;

SELECT time_from_seconds(n) FROM t;

SELECT is_valid_variant(j) FROM t;

SELECT variant_set(j, '$.a', n), try_variant_insert(j, '$.a', s), variant_array_append(j, '$', x) FROM t;

SELECT variant_set(j, '$.a', map(1, 2)) FROM t;

SELECT variant_delete(j, '$.a', s), variant_strip_nulls(j) FROM t;

SELECT hmac(s, b), to_base32(s), from_base32(s), jaro_winkler_similarity(s, n) FROM t;

SELECT collect_union(v) FROM t;

SELECT max_by(s, n, 2), min_by(n, x, 1 + 2) FROM t;

SELECT max_by(s, n, 0) FROM t;

SELECT max_by(s, n, n) FROM t;

SELECT instr(s, 'a', 2), instr(s, 'a', -1, n) FROM t;

SELECT reverse(b), reverse(X'6162') FROM t;
