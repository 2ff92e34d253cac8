-- record: physical
-- releases: 4.2..
SET spark.sql.adaptive.enabled=false;
CREATE TABLE dealt (a INT, b BIGINT, s STRING) USING parquet CLUSTERED BY (a) INTO 8 BUCKETS;

SELECT a, sum(b) FILTER (WHERE b > 0) FROM dealt GROUP BY a;

SELECT a, max(s) FROM dealt GROUP BY a;

SELECT a, count(DISTINCT s), sum(b) FROM dealt GROUP BY a;

SELECT s, sum(b) FROM dealt GROUP BY s;
