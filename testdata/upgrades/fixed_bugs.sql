-- releases: 3.3 3.5 4.1
-- Results that Spark has corrected, each beside a shape that keeps its result.

-- upgrade: 3.5 4.1 changes subquery-over-no-rows
SELECT n FROM VALUES (1), (2) t(n) WHERE EXISTS (SELECT count(*) FROM VALUES (1) u(m) WHERE m = n);

-- upgrade: 3.5 4.1 changes subquery-over-no-rows
SELECT n FROM VALUES (1), (2) t(n) WHERE 0L IN (SELECT count(*) FROM VALUES (1) u(m) WHERE m = n);

-- upgrade: 3.5 4.1 same
SELECT n FROM VALUES (1), (2) t(n) WHERE EXISTS (SELECT count(*) FROM VALUES (1) u(m) WHERE m = 3);

-- upgrade: 3.3 3.5 changes grouped-count-subquery
SELECT (SELECT count(*) FROM VALUES (1) u(m) WHERE m = n GROUP BY m) FROM VALUES (2) t(n);

-- upgrade: 3.3 3.5 same
-- upgrade: 3.5 4.1 same
SELECT (SELECT count(*) FROM VALUES (1) u(m) WHERE m = n) FROM VALUES (2) t(n);

-- upgrade: 3.5 4.1 changes null-in-empty-subquery
SELECT id FROM range(1) WHERE CAST(NULL AS BIGINT) NOT IN (SELECT id FROM range(0));

-- upgrade: 3.3 3.5 changes distinct-constant
SELECT count(DISTINCT 1) FROM range(5) WHERE id > 7;

-- upgrade: 3.3 3.5 same
SELECT id, count(DISTINCT 1) FROM range(5) WHERE id > 7 GROUP BY id;

-- upgrade: 3.5 4.1 changes between-computes-once
SELECT count(*) FROM range(0, 200, 1, 1) WHERE rand(7) BETWEEN 0.4 AND 0.6;

-- upgrade: 3.5 4.1 changes set-order-used
SELECT concat_ws(',', collect_set(s)) FROM VALUES ('red'), ('blue'), ('old') t(s);

-- upgrade: 3.5 4.1 corner set-order
SELECT collect_set(s) FROM VALUES ('red'), ('blue'), ('old') t(s);

-- upgrade: 3.5 4.1 same
SELECT concat_ws(',', sort_array(collect_set(s))) FROM VALUES ('red'), ('blue'), ('old') t(s);

-- upgrade: 3.3 3.5 changes date-format-is-binding
SELECT from_json(s, 'd DATE', map('dateFormat', 'dd/MM/yyyy')).d FROM VALUES ('{"d": "2021-03-04"}') t(s);

-- upgrade: 3.5 4.1 changes json-path-question-mark
SELECT get_json_object(s, "$['ok?']") FROM VALUES ('{"ok?": 1}') t(s);

-- upgrade: 3.3 3.5 corner split-at-empty-value
SELECT split('ab', repeat(',', id)) FROM range(1);

-- upgrade: 3.3 3.5 may-fail invalid-binary-text
SELECT to_binary(s, 'hex') FROM VALUES ('zz') t(s);

-- upgrade: 3.5 4.1 changes sentences-language
SELECT size(sentences(s, 'th', NULL)[0]) FROM VALUES ('ภาษาไทยดีมาก') t(s);

-- upgrade: 3.3 3.5 corner cast-trims-control-characters
SELECT CAST(concat(chr(8 + id), '12') AS INT) FROM range(1);

-- upgrade: 3.5 4.1 changes constant-value
SELECT s FROM VALUES ('plain'), ('it''s') t(s);

CREATE TABLE stops (spot STRUCT<lat: INT, lon: INT>) USING parquet;
INSERT INTO stops (spot) SELECT named_struct('lon', 10, 'lat', 50);
SELECT spot.lat FROM stops;
CREATE TABLE tours (spots ARRAY<STRUCT<lat: INT, lon: INT>>) USING parquet;
INSERT INTO tours (spots) SELECT array(named_struct('lon', 10, 'lat', 50));
SELECT spots.lat FROM tours;

CREATE TEMPORARY VIEW cut AS SELECT 1 AS n UNION SELECT 2 EXCEPT SELECT 1;
-- upgrade: 3.5 4.1 changes view-meaning
SELECT n FROM cut;

CREATE TABLE lines (line STRING) USING text LOCATION 'feed';
INSERT OVERWRITE lines VALUES ('{"price": 10.50}');
CREATE TABLE feed (price STRING) USING json LOCATION 'feed';
-- upgrade: 3.5 4.1 corner json-text-is-kept
SELECT price FROM feed;

CREATE TABLE first_shapes (s STRUCT<a: INT>) USING parquet LOCATION 'shapes';
INSERT OVERWRITE first_shapes SELECT named_struct('a', 1);
CREATE TABLE shapes (s STRUCT<b: INT>) USING parquet LOCATION 'shapes';
-- upgrade: 3.5 4.1 corner struct-without-fields
SELECT s FROM shapes;
