-- reading CSV
CREATE TABLE lines (line STRING) USING text LOCATION 'lines';
INSERT OVERWRITE TABLE lines VALUES ('x,1'), ('2021-3,2'), ('"",3'), (',4'), ('#5,5'), ('6'), ('7,7,7'), ('2021-03-04 5:6,8'), ('2021-02-30,9'), ('2021-03-04,10');
CREATE TABLE numbers (a INT, b INT) USING csv LOCATION 'lines';
SELECT * FROM numbers;
CREATE TABLE texts (a STRING, b STRING) USING csv LOCATION 'lines';
SELECT * FROM texts;
CREATE TABLE days (a DATE) USING csv LOCATION 'lines';
SELECT * FROM days;
CREATE TABLE moments (a TIMESTAMP) USING csv LOCATION 'lines';
SELECT * FROM moments;
CREATE TABLE laid_out (a DATE) USING csv OPTIONS (dateFormat 'dd/MM/yyyy') LOCATION 'lines';
SELECT * FROM laid_out;

-- reading JSON
CREATE TABLE lines (line STRING) USING text LOCATION 'lines';
INSERT OVERWRITE TABLE lines VALUES ('{"a": "", "b": 1, "d": "2021-3"}'), ('{"a": "x", "b": 2, "d": "2021-03-04"}'), ('{"a": "+INF", "r": {"p": "x", "q": 1}, "d": "202103"}');
CREATE TABLE numbers (a INT, b INT) USING json LOCATION 'lines';
SELECT * FROM numbers;
CREATE TABLE reals (a DOUBLE) USING json LOCATION 'lines';
SELECT * FROM reals;
CREATE TABLE nested (r STRUCT<p: INT, q: INT>) USING json LOCATION 'lines';
SELECT * FROM nested;
CREATE TABLE days (d DATE) USING json LOCATION 'lines';
SELECT * FROM days;
CREATE TABLE laid_out (d DATE) USING json OPTIONS (dateFormat 'dd/MM/yyyy') LOCATION 'lines';
SELECT * FROM laid_out;

-- writing CSV
CREATE TABLE sheet (a STRING, b INT, ts TIMESTAMP) USING csv LOCATION 'sheet';
INSERT OVERWRITE TABLE sheet VALUES (NULL, 1, TIMESTAMP '2021-03-04 05:06:07.123456'), ('', 2, NULL), ('#c', 3, NULL);
CREATE TABLE lines (line STRING) USING text LOCATION 'sheet';
SELECT * FROM lines;

-- CREATE TABLE AS over files
SET spark.sql.legacy.allowNonEmptyLocationInCTAS=true;
CREATE TABLE first USING parquet LOCATION 'again' AS SELECT 1 AS n;
DROP TABLE first;
CREATE TABLE second USING parquet LOCATION 'again' AS SELECT 2 AS n;
SELECT * FROM second;

-- a codec's name in an option
CREATE TABLE packed (n INT) USING parquet OPTIONS (compression 'lz4raw');
INSERT INTO packed SELECT 1;

-- nested columns of one name
CREATE TABLE twins USING json AS SELECT named_struct('p', 1, 'P', 2) AS r;
SELECT * FROM twins;

-- a CHAR partition
CREATE TABLE zones (n INT, z CHAR(5)) USING parquet PARTITIONED BY (z);
SET spark.sql.legacy.charVarcharAsString=true;
INSERT INTO zones VALUES (1, 'ab');
SELECT n FROM zones WHERE z = 'ab';

-- CHAR in a copy and a view
CREATE TABLE codes (c CHAR(3), v VARCHAR(3)) STORED AS ORC;
INSERT INTO codes VALUES ('a', 'a ');
SELECT c = v, c = 'a  ', c IN ('a', NULL), c LIKE 'a' FROM codes;
CREATE TABLE copy USING parquet AS SELECT v FROM codes;
INSERT INTO copy VALUES ('long');

-- odd partition values
CREATE TABLE parts (n INT, p STRING) USING parquet PARTITIONED BY (p);
INSERT INTO parts VALUES (1, ''), (2, 'a/b'), (3, '01'), (4, 'null'), (5, NULL);
SELECT * FROM parts WHERE p IS NULL OR p = '01';
ALTER TABLE parts DROP IF EXISTS PARTITION (P = null);
SELECT * FROM parts;

-- filters on Hive partitions
CREATE TABLE parts (n INT) PARTITIONED BY (p STRING, d DATE) STORED AS PARQUET;
INSERT INTO parts PARTITION (p = '01', d = '2021-03-04') SELECT 1;
SELECT n FROM parts WHERE p = 1;
SELECT n FROM parts WHERE p NOT IN ('02', NULL);
SELECT n FROM parts WHERE d > '2021-3-1';
INSERT OVERWRITE TABLE parts PARTITION (p = '01', d = '2021-03-04') SELECT 1 WHERE false;
SELECT n FROM parts;

-- a cached table after a write
CREATE TABLE base (n INT) USING parquet;
CACHE TABLE kept AS SELECT count(*) AS c FROM base;
INSERT INTO base SELECT 1;
SELECT * FROM kept;

-- a view after its table gains a column
CREATE TABLE base (n INT) USING parquet;
INSERT INTO base SELECT 1;
CREATE TEMPORARY VIEW every AS SELECT * FROM base;
ALTER TABLE base ADD COLUMNS (m INT);
SELECT * FROM every;

-- a view after its table is made again
CREATE TABLE base (n INT) USING parquet;
CREATE TEMPORARY VIEW every AS SELECT * FROM base;
DROP TABLE base;
CREATE TABLE base USING parquet AS SELECT 5L AS n;
SELECT * FROM every;

-- a random column in a view
CREATE TEMPORARY VIEW drawn AS SELECT rand() AS r FROM range(0, 9, 1, 1);
SELECT count(*) FROM drawn JOIN drawn u ON drawn.r = u.r;

-- a WITH above several inserts
CREATE TABLE one (r DOUBLE) USING parquet;
WITH drawn AS (SELECT rand() AS r FROM range(0, 9, 1, 1)) INSERT INTO one SELECT drawn.r FROM drawn JOIN drawn u ON drawn.r = u.r;
SELECT count(*) FROM one;

-- schemas with reserved names
CREATE DATABASE session;
CREATE TABLE session.w (n INT) USING parquet;
CREATE TEMPORARY VIEW w AS SELECT 1 AS n;
SELECT n FROM session.w;

-- a function in a schema with a reserved name
CREATE DATABASE builtin;
CREATE FUNCTION builtin.abs(n INT) RETURNS INT RETURN 7;
SELECT builtin.abs(1);

-- a parameter with the name of a function
CREATE TEMPORARY FUNCTION loud(user STRING) RETURNS STRING RETURN upper(user);
SELECT loud('x') = 'X';

-- a variable with the name of a catalog
DECLARE spark_catalog = 'x';
SET CATALOG spark_catalog;

-- CTEs whose names differ in case
WITH a AS (SELECT 1), A AS (SELECT 2) SELECT * FROM a;

-- a day that does not have 24 hours
SET spark.sql.session.timeZone=America/Los_Angeles;
CREATE TEMPORARY VIEW t AS SELECT CAST(concat('2021-03-14 0', id, ':30:00') AS TIMESTAMP) AS ts, CAST(concat('2021-11-07 0', id, ':30:00') AS TIMESTAMP) AS back FROM range(4);
SELECT CAST(ts AS BIGINT), CAST(back AS BIGINT) FROM t;
SELECT unix_timestamp(CAST(back AS STRING)) FROM t;
SELECT CAST(date_trunc('hour', back) AS BIGINT), CAST(date_trunc('day', back) AS BIGINT) FROM t;
SELECT CAST(to_utc_timestamp(back, 'America/New_York') AS BIGINT), CAST(from_utc_timestamp(ts, 'Europe/Paris') AS BIGINT) FROM t;
SELECT months_between(back, ts), datediff(back, ts) FROM t;
SELECT size(sequence(ts, back, INTERVAL 1 DAY)), size(sequence(to_date(ts), to_date(back))) FROM t;
SELECT CAST(back - ts AS STRING) FROM t;
SELECT timestampdiff(HOUR, ts, back), CAST(timestampadd(HOUR, 30, ts - INTERVAL 1 DAY) AS BIGINT) FROM t;

-- the output of commands
CREATE TABLE shown (n INT, p INT) USING parquet PARTITIONED BY (p) TBLPROPERTIES ('k' = 'v');
SHOW TBLPROPERTIES shown ('k');
SHOW TABLES;
SHOW DATABASES;
DESCRIBE shown;
SHOW CREATE TABLE shown;
