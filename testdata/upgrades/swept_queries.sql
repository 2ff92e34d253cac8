-- Shapes of queries whose rows the sweep found to change, with the first release of each change.

-- upgrade: 2.4 3.0 corner negative-zero-group
SELECT DISTINCT (id - 1) * 0D FROM range(2);

-- upgrade: 2.4 3.0 changes dropped-order
SELECT first(id) FROM (SELECT id FROM range(3) ORDER BY id DESC) u CROSS JOIN (SELECT count(*) FROM range(1)) w;

-- upgrade: 2.4 3.0 same
SELECT first(id) FROM (SELECT id FROM range(3) ORDER BY id DESC) u;

-- upgrade: 2.4 3.0 breaks distinct-map
SELECT count(DISTINCT map(id, 1)) FROM range(2);

-- upgrade: 4.2 4.3 changes distinct-map-order
SELECT count(DISTINCT m) FROM VALUES (map(1, 1, 2, 2)), (map(2, 2, 1, 1)) u(m);

-- upgrade: 3.1 3.2 changes union-repeats-column
SELECT id, id FROM range(1) UNION SELECT id, id + 1 FROM range(1);

-- upgrade: 3.1 3.2 same
SELECT id, id AS copy FROM range(1) UNION SELECT id, id + 1 FROM range(1);

-- upgrade: 2.4 3.0 changes empty-aggregate-subquery
SELECT (SELECT collect_list(m) FROM VALUES (1) u(m) WHERE m = n) FROM VALUES (2) t(n);

-- upgrade: 2.4 3.0 may-fail correlated-aggregate-crash
-- upgrade: 2.4 3.2 same
SELECT (SELECT coalesce(max(m), 0) FROM VALUES (1) u(m) WHERE m = n) FROM VALUES (2) t(n);

CREATE TABLE gaps (k INT) USING parquet;
INSERT INTO gaps VALUES (1), (NULL);
-- upgrade: 2.4 3.0 may-fail negated-grouping-key
-- upgrade: 2.4 3.2 same
SELECT NOT (k IS NULL), count(*) FROM gaps GROUP BY k IS NULL;

-- upgrade: 2.4 3.1 may-fail correlated-aggregate-crash
SELECT (SELECT count(*) FROM gaps u WHERE u.k = t.k AND false) FROM gaps t;

-- upgrade: 3.3 3.4 changes grouped-count-subquery
SELECT (SELECT coalesce(sum(m), 0) FROM VALUES (1) u(m) WHERE m = n GROUP BY m) FROM VALUES (2) t(n);

-- upgrade: 3.5 4.0 changes nested-count-subquery
SELECT (SELECT max(c) FROM (SELECT count(*) c FROM VALUES (1) u(m) WHERE m = n) w) FROM VALUES (2) t(n);

-- upgrade: 2.4 3.0 corner approximate-percentile
SELECT percentile_approx(id, 0.9, 100) FROM range(0, 20000, 1, 2);

-- upgrade: 3.1 3.2 changes name-binding
-- upgrade: 3.2 3.5 same
-- upgrade: 3.5 4.0 changes name-binding
-- differs: rules 4.2..
SELECT id, count(*) FROM range(3) GROUP BY CUBE(id) HAVING max(id) > 1;

-- upgrade: 2.4 3.0 changes random-draws
-- upgrade: 3.1 3.2 changes random-draws
-- upgrade: 2.4 3.2 same
WITH r AS (SELECT rand() AS x FROM range(0, 3, 1, 1)) SELECT count(*) FROM r JOIN r u ON r.x = u.x;

CREATE TEMPORARY VIEW drawn AS SELECT uuid() AS x FROM range(0, 3, 1, 1);
-- upgrade: 3.0 3.1 changes random-draws
-- upgrade: 3.1 3.2 same
SELECT count(*) FROM drawn JOIN drawn u ON drawn.x = u.x;

CREATE TABLE pairs (n BIGINT) USING parquet;
WITH r AS (SELECT rand() AS x FROM range(0, 3, 1, 1)) INSERT INTO pairs SELECT count(*) FROM r JOIN r u ON r.x = u.x;
SELECT n FROM pairs;

-- upgrade: 3.5 4.0 changes nullif-computes-once
SELECT count(*) FROM range(0, 100, 1, 1) WHERE nullif(rand(1) < 0.5, false);

-- upgrade: 3.5 4.0 may-fail range-frame-overflow
SELECT count(*) OVER (ORDER BY n RANGE BETWEEN 1 PRECEDING AND 1 FOLLOWING) FROM (SELECT int(2147483647 - id) AS n FROM range(1)) u;

-- upgrade: 3.3 3.4 corner cast-of-rare-value
SELECT CAST(CAST(int(16777217 + id) AS FLOAT) AS DOUBLE) FROM range(1);

-- upgrade: 3.1 3.2 corner special-float
SELECT double(concat('Na', chr(78 + id))) IN (0D, 1D, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, double('NaN')) FROM range(1);

-- upgrade: 4.1 4.2 changes empty-grouping-set
-- differs: plan 4.2..
SELECT count(*) FROM range(1) WHERE id > 5 GROUP BY GROUPING SETS (());

-- upgrade: 4.1 4.2 changes natural-join-keys
SELECT count(*) FROM range(2) NATURAL JOIN (SELECT 1L AS ID) u;

-- upgrade: 3.0 3.1 changes name-binding
-- upgrade: 3.2 3.3 changes name-binding
-- upgrade: 4.1 4.2 breaks rejected
-- differs: plan 3.1 3.2
WITH a AS (SELECT 1 AS n), A AS (SELECT 2 AS n) SELECT n FROM a;

-- upgrade: 4.2 4.3 changes window-before-having
-- differs: plan 4.3..
SELECT explode(array(1)) AS e, id, count(*) OVER () AS c FROM range(2) GROUP BY id HAVING id > 0;

-- upgrade: 3.0 3.1 changes inferred-schema-text
SELECT schema_of_json('{"a": 1}');

-- upgrade: 3.0 3.1 may-fail datetime-pattern-invalid
SELECT from_unixtime(0, concat('T', id)) FROM range(1);

SHOW TABLES;
