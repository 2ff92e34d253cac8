-- releases: 2.4 3.1 3.2 3.4 3.5
-- Values and files for which the sweep found a change up to 3.5.

-- upgrade: 2.4 3.5 corner cast-of-rare-value
SELECT CAST(CAST(9007199254740993 + id AS TIMESTAMP) AS BIGINT) FROM range(1);

-- upgrade: 2.4 3.2 corner extreme-number
SELECT substring('abc', int(id - 2147483648)) FROM range(1);

-- upgrade: 2.4 3.2 corner extreme-number
SELECT from_unixtime(1614834367123 + id) FROM range(1);

-- upgrade: 3.1 3.2 may-fail null-comparison
SELECT array_sort(a, (l, r) -> l - r) FROM VALUES (array(2, NULL)) t(a);

-- upgrade: 2.4 3.1 changes nested-value-text
SELECT CAST(array(struct(id)) AS ARRAY<STRING>) FROM range(1);

-- Generated code, which this runs, gives one result. The sweep interprets it, and sees two.
SELECT arrays_overlap(array(double(concat('Na', chr(78 + id)))), array(double('NaN'))) FROM range(1);

-- upgrade: 3.1 3.2 corner rare-text
SELECT translate('ab', 'ab', concat('😀', id)) FROM range(1);

-- upgrade: 3.1 3.2 changes interval-hash
SELECT hash(id, INTERVAL 36 HOURS) FROM range(1);

-- upgrade: 3.1 3.2 changes interval-in-record
SELECT to_json(struct(id, INTERVAL 36 HOURS)) FROM range(1);

-- upgrade: 3.2 3.5 changes decode-finds-null
SELECT decode(n, NULL, 'none', 'some') FROM VALUES (1), (NULL) t(n);

-- upgrade: 3.2 3.5 same
SELECT decode(n, 1, 'one', 'other') FROM VALUES (1), (NULL) t(n);

-- upgrade: 3.2 3.5 changes base64-url-alphabet
SELECT hex(unbase64(s)) FROM VALUES ('-128') t(s);

-- The rewrite that is offered for it.
SELECT hex(unbase64(translate(s, '-_', '+/'))) FROM (SELECT '-128' AS s) t;

-- upgrade: 3.2 3.5 changes empty-map-delimiter
SELECT str_to_map(s, ',', '') FROM VALUES ('abc') t(s);

-- upgrade: 3.4 3.5 changes regression-with-nulls
SELECT regr_slope(y, x) FROM VALUES (1, 1), (2, 2), (NULL, 9) t(y, x);

-- upgrade: 3.4 3.5 changes bad-nested-json
SELECT from_json(s, 'ARRAY<STRUCT<a: INT>>') FROM VALUES ('{"a": "x"}') t(s);

-- The rows of each SELECT bear out the finding on the write before it.
CREATE TABLE tags (tag VARCHAR(2)) USING parquet;
INSERT INTO tags SELECT concat(id, '   ') FROM range(1);
SELECT tag FROM tags;

CREATE TABLE rates (rate STRING) USING parquet;
INSERT INTO rates SELECT CAST(id AS DECIMAL(10,8)) FROM range(1);
SELECT rate FROM rates;

CREATE TABLE sheet (a INT, b INT) USING csv LOCATION 'sheet';
INSERT OVERWRITE TABLE sheet VALUES (NULL, 1);
CREATE TABLE sheet_lines (line STRING) USING text LOCATION 'sheet';
SELECT line FROM sheet_lines;

CREATE TABLE count_lines (line STRING) USING text LOCATION 'counts';
INSERT OVERWRITE TABLE count_lines VALUES ('x,1');
CREATE TABLE counts (a INT, b INT) USING csv LOCATION 'counts';
-- upgrade: 2.4 3.2 corner bad-value-in-file
SELECT a, b FROM counts;

SET spark.sql.legacy.allowNonEmptyLocationInCTAS=true;
CREATE TABLE earlier USING parquet LOCATION 'again' AS SELECT 1 AS n;
CREATE TABLE latest USING parquet LOCATION 'again' AS SELECT 2 AS n;
SELECT n FROM latest;
