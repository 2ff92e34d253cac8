-- record: physical
SET spark.sql.adaptive.enabled=false;
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;
CREATE TABLE lines (a INT) USING json;

SELECT a FROM t;

SELECT a FROM t UNION ALL SELECT a FROM u;

SELECT * FROM lines;
