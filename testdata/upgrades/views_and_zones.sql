-- releases: 2.4 3.1 3.2
-- upgrade: 2.4 3.2 changes comment-extent
SELECT id FROM range(2) -- from d:\in\
WHERE id = 1;

-- upgrade: 2.4 3.2 changes like-backslash
SELECT id FROM range(1) WHERE concat(id, '\\a') LIKE '%\\\\a';

-- upgrade: 3.1 3.2 changes field-names
SELECT to_json(arrays_zip(s.a)) FROM VALUES (named_struct('a', array(1))) t(s);

-- upgrade: 3.1 3.2 corner cast-reads-long-fractions
SELECT CAST(concat('1.', repeat(id, 40)) AS DECIMAL(5,2)) FROM range(1);

-- upgrade: 2.4 3.2 may-fail stand-alone-month
SELECT date_format(d, 'LLL') FROM VALUES (DATE '2021-02-03') t(d);

-- upgrade: 2.4 3.2 breaks datetime-pattern-refused
SELECT to_json(struct(d), map('dateFormat', 'YYYY-MM')) FROM VALUES (DATE '2021-02-03') t(d);

-- upgrade: 2.4 3.2 corner statistic-of-tiny-table
SELECT stddev(id) FROM range(1);

CREATE TABLE docks (n INT) USING parquet;
-- upgrade: 2.4 3.2 breaks
SELECT * FROM (FROM docks) x;

CREATE TABLE export (d DATE) USING csv OPTIONS (dateFormat 'MM/dd/YYYY');
-- upgrade: 2.4 3.2 breaks datetime-pattern-refused
INSERT INTO export VALUES (DATE '2021-02-03');

CREATE TABLE terms (since DATE) USING parquet;
-- upgrade: 2.4 3.2 may-fail insert-ancient-date
INSERT INTO terms SELECT IF(id = 0, DATE '0001-01-01', NULL) FROM range(1);

CREATE TEMPORARY VIEW latest AS SELECT 1 AS n;
CREATE TEMPORARY VIEW saved AS SELECT n FROM latest;
-- upgrade: 2.4 3.2 same
SELECT n AS unchanged FROM saved;
CREATE OR REPLACE TEMPORARY VIEW latest AS SELECT 2 AS n;
-- upgrade: 2.4 3.2 changes view-meaning
-- upgrade: 3.1 3.2 same
SELECT n FROM saved;

CREATE VIEW twice (x, y) AS SELECT id AS v, 7L AS v FROM range(1);
-- upgrade: 2.4 3.2 changes view-meaning
SELECT x, y FROM twice;

CREATE VIEW clock AS SELECT from_unixtime(id) AS shown FROM range(1);
SET spark.sql.session.timeZone=America/New_York;
-- upgrade: 2.4 3.2 changes view-meaning
-- differs: plan 3.1 3.2
SELECT shown FROM clock;

-- upgrade: 3.1 3.2 changes daylight-saving-hours
-- upgrade: 2.4 3.1 same
SELECT hour(CAST(s AS TIMESTAMP) + INTERVAL 24 HOURS) FROM VALUES ('2020-03-07 12:00:00') t(s);

-- upgrade: 3.1 3.2 changes month-sequence
SELECT CAST(sequence(d, add_months(d, 6), INTERVAL 3 MONTHS) AS STRING) FROM VALUES (DATE '2022-01-01') t(d);

-- upgrade: 2.4 3.2 changes timestamp-literal-zone
-- differs: plan 2.4
SELECT CAST(TIMESTAMP '2021-01-01 00:00:00' AS BIGINT) + id FROM range(1);

CREATE TEMPORARY VIEW stage AS SELECT 1 AS n;
CREATE TEMPORARY VIEW report AS SELECT n FROM stage;
DROP VIEW stage;
-- upgrade: 2.4 3.2 breaks rejected
-- differs: position rules 3.1 3.2
SELECT n FROM report;

CREATE TABLE totals USING parquet LOCATION 'totals' AS SELECT 1 AS n;
DROP TABLE totals;
-- upgrade: 3.1 3.2 breaks rejected
CREATE TABLE totals USING parquet LOCATION 'totals' AS SELECT 2 AS n;
