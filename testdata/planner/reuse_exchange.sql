-- record: physical
-- sizes: t=900000000 u=900000000
-- releases: 3.1
SET spark.sql.adaptive.enabled=false;
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

SELECT x.b FROM t x JOIN t y ON x.a = y.a AND x.b = y.b;

SELECT x.b FROM t x JOIN t y ON x.a = y.a;
