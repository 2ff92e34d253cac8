-- record: physical
SET spark.sql.adaptive.enabled=false;
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

SELECT a, (SELECT max(c) FROM u) FROM t;

SELECT a FROM t WHERE EXISTS (SELECT 1 FROM u);
