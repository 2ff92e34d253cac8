-- record: physical
-- releases: 4.2..
SET spark.sql.adaptive.enabled=false;
CREATE TABLE t (a INT, b BIGINT, s STRING) USING parquet;

SELECT /*+ MERGE(y) */ x.a, sum(y.b) FROM t x JOIN t y ON x.a = y.a GROUP BY x.a;

SELECT id, count(*) FROM range(9) GROUP BY id;
