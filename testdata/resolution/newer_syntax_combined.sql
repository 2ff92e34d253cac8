-- releases: 4.0..
CREATE TABLE t (x INT, y STRING, d DATE, m DECIMAL(10,2), c CHAR(3), xs ARRAY<INT>, s STRUCT<a: INT>) USING parquet;
CREATE TABLE u (x INT, z DOUBLE) USING parquet;

FROM t |> SELECT x, x + 1 AS a, a + 1 AS b;
FROM t |> EXTEND x;
FROM t |> EXTEND s.a |> SELECT a;
FROM t |> EXTEND x + 1 AS a, a * 2 AS b;
FROM t |> SET x = x + 1 |> SELECT t.x;
FROM t |> DROP x |> SELECT t.x;
FROM t |> SET x = 1 |> WHERE t.y = 'a';
FROM t AS a |> JOIN u AS b ON a.x = b.x |> SELECT a.y, b.z |> WHERE b.z > 1;
FROM t |> AGGREGATE sum(m) + 1 AS k, avg(y) GROUP BY d |> ORDER BY k DESC |> LIMIT 1;
FROM t |> AGGREGATE sum(x) + x GROUP BY x;
FROM t |> AGGREGATE count(DISTINCT y) FILTER (WHERE x > 1) GROUP BY s.a, year(d);
FROM t |> AGGREGATE sum(x) AS total DESC GROUP BY y;
FROM t |> SELECT sum(x) OVER (PARTITION BY y ORDER BY d) AS run |> WHERE run > 1;
FROM t |> EXTEND row_number() OVER (ORDER BY x) AS n |> WHERE n = 1;
-- differs: position
FROM t |> WHERE sum(x) > 1;
FROM t |> SELECT (SELECT max(z) FROM u WHERE u.x = t.x) AS top;
FROM t |> SELECT transform(xs, v -> v + x) AS ys;
FROM t |> SELECT posexplode(xs) AS (p, v);
FROM t |> EXTEND explode(xs) AS v;
FROM t |> SELECT explode(array(x, 1.5)) AS v;
FROM t |> WHERE c = 'a' |> SELECT c;
FROM t, u |> WHERE t.x = u.x |> SELECT * EXCEPT (t.x);
FROM t JOIN u USING (x) |> WHERE u.x > 1;
FROM t JOIN u USING (x) |> SELECT u.x;
FROM t |> WHERE x > 1 |> SELECT _metadata.file_name;
WITH w AS (FROM t |> SELECT x) FROM w |> EXCEPT ALL (SELECT x FROM u);
INSERT INTO u FROM t |> SELECT x, m;
CREATE VIEW pv AS FROM t |> WHERE x > 1 |> SELECT x;
SELECT * FROM pv;
SELECT x FROM t |> WHERE x > 1 ORDER BY x;
VALUES (1, 2) AS v(a, b) |> SELECT a |> CROSS JOIN LATERAL (SELECT a + 1 AS n);
FROM t |> TABLESAMPLE (2 ROWS);
FROM t |> SELECT x |> DISTRIBUTE BY x SORT BY x;
FROM t |> SELECT `x` AS `a b` |> SET `a b` = 2;

WITH RECURSIVE r(n, p) AS (SELECT 1, 'a' UNION ALL SELECT n + 1, concat(p, 'b') FROM r) SELECT a.n FROM r a JOIN r b ON a.n = b.n;
-- differs: verdict 4.0
WITH RECURSIVE r(n) AS (SELECT m FROM t UNION ALL SELECT n + 1 FROM r) SELECT * FROM r;
WITH RECURSIVE r(n) AS (SELECT d FROM t UNION ALL SELECT date_add(n, 1) FROM r) SELECT max(n) FROM r;
-- unsupported: 4.0
WITH RECURSIVE r(n) AS (SELECT NULL UNION ALL SELECT 1 FROM r) SELECT * FROM r;
-- unsupported: 4.0
WITH RECURSIVE r(n) AS (SELECT 'a' UNION ALL SELECT 1 FROM r) SELECT * FROM r;
-- differs: verdict 4.0
WITH RECURSIVE r(n) AS (SELECT 1L UNION ALL SELECT '1' FROM r) SELECT * FROM r;
WITH RECURSIVE r(n) AS (SELECT array(1) UNION ALL SELECT array_append(n, x) FROM r, t) SELECT * FROM r;
-- differs: class position 4.1..
WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n, n FROM r) SELECT * FROM r;
WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT a.n FROM r a, r b) SELECT * FROM r;
WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT DISTINCT n FROM r) SELECT * FROM r;
WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT 2 UNION ALL SELECT n FROM r) SELECT * FROM r;
-- differs: verdict 4.0
WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT x FROM t WHERE x IN (SELECT n FROM r)) SELECT * FROM r;
WITH RECURSIVE a(n) AS (SELECT 1 UNION ALL SELECT n FROM a), b(n) AS (SELECT n FROM a UNION ALL SELECT n FROM b) SELECT * FROM b, a;
SELECT (WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n FROM r) SELECT max(n) FROM r);
SELECT (WITH RECURSIVE r(n) AS (SELECT t.x UNION ALL SELECT n FROM r) SELECT max(n) FROM r) FROM t;
CREATE VIEW rv AS WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n FROM r) SELECT n FROM r;
SELECT * FROM rv a, rv b;

CREATE FUNCTION f(a INT) RETURNS INT RETURN a + 1;
CREATE FUNCTION g(a STRING, b DECIMAL(5,1)) RETURNS ARRAY<STRING> COMMENT 'c' DETERMINISTIC RETURN array(a, b);
CREATE FUNCTION h(a DATE) RETURNS BOOLEAN RETURN EXISTS (SELECT 1 FROM t WHERE d = a);
-- unsupported:
CREATE FUNCTION k(a VARCHAR(3)) RETURNS CHAR(3) RETURN a;
CREATE FUNCTION lam(a ARRAY<INT>, n INT) RETURN transform(a, v -> v + n);
CREATE FUNCTION nn(a INT NOT NULL) RETURN a;
CREATE FUNCTION pure() RETURNS INT CONTAINS SQL RETURN SELECT max(x) FROM t;
CREATE FUNCTION f(a INT) RETURNS INT RETURN a + 1;
CREATE FUNCTION abs(a INT) RETURNS INT RETURN a;
SELECT default.f(1), spark_catalog.default.f(x), F(2), abs(-1) FROM t;
SELECT sum(f(x)) OVER (PARTITION BY f(x)) FROM t;
SELECT f(x) AS a, f(a) FROM t;
SELECT y FROM t GROUP BY y HAVING f(max(x)) > 1;
SELECT y, f(max(x)) AS k FROM t GROUP BY y ORDER BY k;
SELECT y FROM t GROUP BY y ORDER BY f(max(x));
SELECT f(x) FROM t GROUP BY ALL;
SELECT f(x) FROM t GROUP BY ROLLUP (f(x));
SELECT DISTINCT g(y, m)[0], h(d), lam(xs, 1) FROM t;
SELECT explode(g(y, 1)) FROM t;
-- differs: rules 4.0 4.1
-- differs: class rules 4.2..
SELECT transform(xs, v -> f(v)) FROM t;
SELECT x FROM t WHERE x IN (SELECT f(x) FROM u WHERE f(t.x) = z);
SELECT CASE WHEN x > 0 THEN f(x) ELSE 1.5 END FROM t;
VALUES (f(1));
INSERT INTO u SELECT f(x), f(x) FROM t;
INSERT INTO u VALUES (f(1), 2);
CREATE VIEW fv AS SELECT f(x) AS n FROM t;
SELECT * FROM fv a JOIN fv b USING (n);
FROM t |> SELECT f(x) |> WHERE true;

DECLARE v INT DEFAULT 1;
DECLARE w = 'yyyy';
DECLARE q DECIMAL(5,2) = 1.5;
-- unsupported:
DECLARE ch CHAR(3) = 'a';
DECLARE ts = TIMESTAMP '2020-01-01 00:00:00';
SELECT date_format(d, w), round(m, v), q * m, ts, lag(x, v) OVER (ORDER BY x) FROM t;
SELECT v, count(*) FROM t GROUP BY v;
SELECT x FROM t ORDER BY v;
SELECT transform(xs, e -> e + v) FROM t;
SELECT (SELECT max(z) + v FROM u WHERE x = v);
SELECT * FROM t JOIN u ON t.x = u.x + v;
VALUES (v, 1), (2, v);
INSERT INTO u VALUES (v, q);
SELECT * FROM t LATERAL VIEW explode(array(v)) e AS n;
SELECT 5 AS v, v + 1;
SELECT f(v), CAST(v AS STRING), -v;
SELECT x FROM t LIMIT v OFFSET v;
SELECT v FROM t UNION SELECT q;
-- unsupported:
SELECT ch;
