-- record: optimized
-- releases: 4.2..
CREATE TABLE t (a INT, b BIGINT, s STRING) USING parquet;

-- fires: PullUpProjectAliasThroughWindow
SELECT a AS n, count(*) OVER (PARTITION BY a) FROM t;

SELECT a + 1 AS n, 7 AS seven, count(*) OVER (PARTITION BY a) FROM t;

-- does-not-fire: PullUpProjectAliasThroughWindow
SELECT b AS n, count(*) OVER (PARTITION BY a) FROM t;
