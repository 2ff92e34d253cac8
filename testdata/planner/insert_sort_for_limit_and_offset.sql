-- record: physical
-- releases: 3.4..
SET spark.sql.adaptive.enabled=false;
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

SELECT count(a) FROM (SELECT a FROM t ORDER BY b OFFSET 2) o;

SELECT a FROM t ORDER BY b OFFSET 2;
