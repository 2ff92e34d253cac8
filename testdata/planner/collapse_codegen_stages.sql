-- record: physical
SET spark.sql.adaptive.enabled=false;
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

SELECT a + 1 FROM t WHERE b > 0;

SELECT a FROM t WHERE exists(split(s, ','), w -> w = 'x');

SELECT b, c FROM t FULL JOIN u ON t.a = u.a;

SET spark.sql.codegen.wholeStage=false;

SELECT a + 1 FROM t;
