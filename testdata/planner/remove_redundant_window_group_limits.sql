-- record: physical
SET spark.sql.adaptive.enabled=false;
CREATE TABLE dealt (a INT, b BIGINT) USING parquet CLUSTERED BY (a) INTO 8 BUCKETS;

SELECT * FROM (SELECT b, rank() OVER (PARTITION BY a ORDER BY b) AS r FROM dealt) w WHERE r < 3;

SELECT * FROM (SELECT a, rank() OVER (PARTITION BY b ORDER BY a) AS r FROM dealt) w WHERE r < 3;
