-- releases: 3.5 4.1 4.2 4.3
-- Values and names for which the sweep or the migration guide shows a change after 3.5.

-- Generated code, which this runs, gives one result. The sweep interprets it, and sees two.
SELECT slice(array(1, 2, 3), 2, int(2147483647 - id)) FROM range(1);

-- upgrade: 3.5 4.1 corner rare-text
SELECT initcap(concat('ß', id)) FROM range(1);

-- upgrade: 3.5 4.1 changes regression-of-constant
SELECT regr_r2(y, x) FROM VALUES (1, 1), (1, 2) t(y, x);

-- upgrade: 3.5 4.1 changes csv-nested-text
SELECT to_csv(struct(map('a', id))) FROM range(1);

-- upgrade: 4.1 4.2 changes json-sorted-keys
SELECT to_json(struct(id AS b, id AS a), map('sortKeys', 'true')) FROM range(1);

-- upgrade: 4.1 4.2 changes reversed-bytes
SELECT reverse(b) FROM VALUES (X'6162') t(b);

-- upgrade: 4.1 4.2 corner special-float
SELECT array_distinct(array((id - 1) * 0D)) FROM range(1);

-- Only generated code, which VALUES does not run, gives another hash on 4.3.
SELECT hash(make_interval(0, 0, 0, n)) FROM VALUES (1) t(n);

-- upgrade: 4.2 4.3 corner last-digit
SELECT percentile(256 + id % 2 * 1764, 0.3) FROM range(2);

CREATE DATABASE session;
CREATE TABLE session.w (a INT) USING parquet;
CREATE TEMPORARY VIEW w AS SELECT 1 AS a;
-- upgrade: 4.1 4.2 changes name-binding
-- differs: columns plan rules 4.2..
SELECT a FROM session.w;

CREATE TABLE packed (n INT) USING parquet OPTIONS (compression 'lz4raw');
-- upgrade: 3.5 4.1 breaks old-codec-name
INSERT INTO packed SELECT 1;

-- What cannot fail is nothing, and what hardly can is a note.
CREATE TABLE views (page INT, reader INT) USING parquet;
INSERT INTO views VALUES (1, NULL);

-- upgrade: 3.5 4.1 corner division-by-empty-group
SELECT count(*) / count(DISTINCT reader) FROM views GROUP BY page;

-- upgrade: 3.5 4.1 may-fail division-by-zero
SELECT count(*) / count(DISTINCT u.page) FROM views v LEFT JOIN views u ON v.reader = u.page GROUP BY v.page;

-- upgrade: 3.5 4.1 same
SELECT sum(reader) / count(reader) FROM views;

-- upgrade: 3.5 4.1 same
SELECT CAST(from_unixtime(page, 'yyyyMMdd') AS INT), year(from_unixtime(page, 'yyyy-MM-dd')) FROM views;

-- upgrade: 3.5 4.1 may-fail ansi-cast
SELECT CAST(from_unixtime(page, 'yyyyMMddHHmmss') AS INT) FROM views;

-- upgrade: 3.5 4.1 may-fail joined-digits
SELECT CAST(concat(id, id - 1) AS BIGINT) FROM range(1);

-- upgrade: 3.5 4.1 corner count-overflow
SELECT CAST(sum(id) AS DECIMAL(16,2)) FROM range(100000000000000, 100000000000001);
