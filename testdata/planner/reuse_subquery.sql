-- record: physical
-- releases: 3.1
SET spark.sql.adaptive.enabled=false;
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

SELECT a FROM t WHERE a > (SELECT max(c) FROM u) OR b > (SELECT max(c) FROM u);
