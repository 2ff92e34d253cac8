CREATE TABLE t (n INT, big BIGINT, ns ARRAY<INT>) USING parquet;

SELECT rank() OVER w AS a, row_number() OVER w AS b, cume_dist() OVER w AS c, ntile(4) OVER w AS d
  FROM t WINDOW w AS (ORDER BY n);
SELECT dense_rank() OVER (ORDER BY n) FROM t;
SELECT ntile(0) OVER (ORDER BY n) FROM t;
SELECT lag(big, 1 + 1, 0) OVER (ORDER BY n) FROM t;
SELECT lead(7, 1, 8) OVER (ORDER BY n) AS a, lag(n) OVER (ORDER BY n) AS b FROM t;
SELECT lag(n, n) OVER (ORDER BY n) FROM t;
SELECT lead(n, 1, ns) OVER (ORDER BY n) FROM t;
SELECT lead(n, 1L) OVER (ORDER BY n) FROM t;
SELECT nth_value(n, 2) IGNORE NULLS OVER (ORDER BY n) FROM t;
SELECT nth_value(n, 0) OVER (ORDER BY n) FROM t;
