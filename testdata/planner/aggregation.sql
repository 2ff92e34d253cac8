-- record: physical
SET spark.sql.adaptive.enabled=false;
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

SELECT s, count(*), avg(b) FROM t GROUP BY s;

SELECT max(s) FROM t;

SELECT a, collect_list(s) FROM t GROUP BY a;

SELECT a, count(DISTINCT s), sum(b) FROM t GROUP BY a;

SELECT x, sum(b) FILTER (WHERE a > 0) FROM t GROUP BY x;

SELECT approx_count_distinct(a, 0.3) FROM t;
