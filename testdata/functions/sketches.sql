CREATE TABLE t (n INT, share DOUBLE, s STRING, sketch BINARY, ns ARRAY<INT>) USING parquet;

SELECT approx_count_distinct(s), approx_count_distinct(n, 0.02) FROM t;
SELECT approx_count_distinct(n, 0.6) FROM t;
SELECT count_min_sketch(s, 0.2D, 0.8D, 7) FROM t;
SELECT count_min_sketch(s, 0.2D, 1D, 7) FROM t;
SELECT hll_sketch_estimate(hll_union(hll_sketch_agg(s), hll_union_agg(sketch))) FROM t;
SELECT hll_sketch_agg(share) FROM t;
SELECT bitmap_count(bitmap_construct_agg(bitmap_bit_position(n))) FROM t;
SELECT bitmap_or_agg(NULL) FROM t;
SELECT theta_sketch_estimate(theta_union(theta_sketch_agg(ns), theta_union_agg(sketch))) FROM t;
SELECT kll_sketch_get_quantile_bigint(kll_sketch_agg_bigint(n, 64), array(0.9)) FROM t;
SELECT kll_sketch_agg_double(share, 4) FROM t;
SELECT kll_sketch_get_rank_float(sketch, share) FROM t;
SELECT approx_top_k(s, 3), approx_top_k_estimate(approx_top_k_accumulate(n)) FROM t;
SELECT approx_top_k_combine(state, 50) FROM (SELECT approx_top_k_accumulate(s) AS state FROM t);
SELECT approx_top_k(ns) FROM t;
