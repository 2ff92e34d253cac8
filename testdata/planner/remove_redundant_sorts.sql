-- record: physical
-- sizes: t=900000000 u=900000000
SET spark.sql.adaptive.enabled=false;
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

SELECT * FROM range(9) ORDER BY id;

SELECT * FROM (SELECT t.a FROM t JOIN u ON t.a = u.a) j SORT BY a;
