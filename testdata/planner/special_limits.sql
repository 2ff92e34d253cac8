-- record: physical
SET spark.sql.adaptive.enabled=false;
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

SELECT a FROM t LIMIT 5;

SELECT a FROM t ORDER BY b DESC LIMIT 5;

SELECT max(a) FROM (SELECT a FROM t ORDER BY b LIMIT 5) l;
