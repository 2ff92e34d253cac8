-- record: physical
SET spark.sql.adaptive.enabled=false;
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

SELECT b, sum(a) FROM (SELECT b, a FROM t) p GROUP BY b;

SELECT b, a FROM t;
