CREATE TABLE t (n INT, tiny TINYINT, big BIGINT, price DECIMAL(8,2), s STRING, ns ARRAY<INT>,
  bigs ARRAY<BIGINT>) USING parquet;

SELECT array_contains(ns, big), array_contains(array(4), 4), array_position(ns, NULL) FROM t;
SELECT array_contains(ns, price) FROM t;
SELECT array_contains(ns, NULL) FROM t;
SELECT array_remove(ns, s) FROM t;
SELECT array_union(ns, bigs), array_except(array(4), ns), arrays_overlap(array(4), array(5)) FROM t;
SELECT explode(array_intersect(ns, array(4))) FROM t;
SELECT array_union(ns, NULL) FROM t;
SELECT array_prepend(ns, big), array_insert(ns, tiny, big) FROM t;
SELECT explode(array_append(array(4), 5));
SELECT array_insert(ns, big, n) FROM t;
SELECT array_union(ns, array(CAST(n AS FLOAT))) FROM t;
