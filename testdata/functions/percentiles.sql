CREATE TABLE t (n INT, share DOUBLE, s STRING, bytes BINARY, day DATE) USING parquet;

SELECT percentile(n, 0.9), percentile(s, array(0.1, 0.9), n) FROM t;
SELECT percentile(n, share) FROM t;
SELECT percentile(n, 90) FROM t;
SELECT percentile(n, array(0.9, NULL)) FROM t;
SELECT approx_percentile(day, 0.9, 100L) FROM t;
SELECT percentile_approx(n, 0.9, 0) FROM t;
SELECT median(s), histogram_numeric(day, 4), mode(s) FROM t;
SELECT percentile_cont(0.9) WITHIN GROUP (ORDER BY s DESC),
  percentile_disc(0.9) WITHIN GROUP (ORDER BY n) FROM t;
-- differs: class rules 4.3
SELECT percentile_disc(0.9) WITHIN GROUP (ORDER BY day) FROM t;
SELECT median(n) OVER (ORDER BY day) FROM t;
