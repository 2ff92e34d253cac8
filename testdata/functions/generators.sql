CREATE TABLE t (n INT, ns ARRAY<INT>, names MAP<INT, STRING>) USING parquet;

SELECT explode(names) FROM t;
SELECT posexplode_outer(array(4));
SELECT explode_outer(n) FROM t;
SELECT inline(array(named_struct('a', 1), NULL));
SELECT inline(ns) FROM t;
SELECT explode(collection => ns) FROM t;
SELECT stack(2, n, 'a', NULL) FROM t;
SELECT stack(2, n, 'a') FROM t;
SELECT stack(0, n) FROM t;
SELECT stack(n, 1) FROM t;
-- differs: class 3.4
SELECT explode() FROM t;
