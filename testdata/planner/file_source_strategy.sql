-- record: physical
SET spark.sql.adaptive.enabled=false;
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;
CREATE TABLE days (n INT, note STRING, day INT) USING parquet PARTITIONED BY (day);
CREATE TABLE moments (n INT, on_day DATE, seen TIMESTAMP, place STRUCT<city: STRING, zip: INT, land: STRING>) USING parquet;

SELECT n FROM days WHERE day = 3 AND note LIKE 'a%';

SELECT a FROM t WHERE a IN (3, 1) OR NOT b > 2;

SELECT n FROM moments WHERE on_day > DATE '2024-01-31' AND seen < TIMESTAMP '2024-01-31 12:00:00';

SELECT place.city FROM moments WHERE place.zip = 7;

SELECT a FROM t WHERE b > (SELECT max(c) FROM u);

-- finding: cast-blocks-filter
SELECT a FROM t WHERE s = 7;

-- no-finding: cast-blocks-filter
SELECT a FROM t WHERE s = '7';

-- finding: cast-blocks-filter 3.1..3.4
-- no-finding: cast-blocks-filter 3.5..
SELECT n FROM moments WHERE CAST(seen AS DATE) = DATE '2024-01-31';
