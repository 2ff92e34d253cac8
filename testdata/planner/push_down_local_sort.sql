-- record: physical
-- releases: 4.2..
SET spark.sql.adaptive.enabled=false;
CREATE TABLE t (a INT, b BIGINT, s STRING) USING parquet;

SELECT count(*) OVER (PARTITION BY a), rank() OVER (PARTITION BY a ORDER BY b) FROM t;

SELECT count(*) OVER (PARTITION BY a ORDER BY s), rank() OVER (PARTITION BY a ORDER BY b) FROM t;
