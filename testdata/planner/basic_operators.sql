-- record: physical
SET spark.sql.adaptive.enabled=false;
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

SELECT 1;

SELECT * FROM VALUES (1), (2) AS v(n);

SELECT /*+ REPARTITION(5, a) */ a FROM t;

SELECT /*+ COALESCE(1) */ a FROM t;

SELECT a FROM t CLUSTER BY a;

SELECT a, explode(split(s, ',')) FROM t;

SELECT a, s, count(*) FROM t GROUP BY ROLLUP(a, s);

SELECT count(*) FROM (SELECT a FROM t LIMIT 5) l;

SELECT rank() OVER (PARTITION BY s ORDER BY b) FROM t;
