-- record: physical
SET spark.sql.adaptive.enabled=false;
CREATE TABLE dealt (a INT, b BIGINT) USING parquet CLUSTERED BY (a) INTO 8 BUCKETS;

SELECT * FROM dealt;

SELECT a, count(*) FROM dealt GROUP BY a;

SELECT b, max(a) FROM dealt GROUP BY b;

SELECT a, count(*) FROM dealt WHERE a IN (1, 2) GROUP BY a;
