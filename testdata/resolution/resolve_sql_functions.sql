-- releases: 4.0..
CREATE TABLE t (x INT, y STRING, s STRUCT<a: INT, b: STRUCT<c: INT, d: STRING>>) USING parquet;
CREATE TABLE u (x INT, z DOUBLE) USING parquet;

CREATE FUNCTION tag(n INT, suffix STRING DEFAULT '!') RETURNS STRING RETURN concat(n + 1, suffix);
CREATE TEMPORARY FUNCTION half(n DOUBLE) RETURN half.n / 2;
CREATE FUNCTION top(k INT) RETURNS DOUBLE RETURN SELECT max(z) FROM u WHERE x = k;
CREATE FUNCTION nested(n INT) RETURN length(tag(n));

-- fires: ResolveSQLFunctions
SELECT tag(x), tag(1.5, y) AS label FROM t WHERE tag(x, '?') = 'a';
-- does-not-fire: ResolveSQLFunctions
SELECT upper(y) FROM t;
SELECT half(half(x)), nested(x) FROM t;
SELECT tag(suffix => y, n => x) FROM t;
SELECT y, half(max(x)), sum(half(x)) FROM t GROUP BY y;
SELECT half(x), count(*) FROM t GROUP BY half(x);
SELECT t.x FROM t JOIN u ON half(t.x) = z;
SELECT top(x) FROM t;
CREATE FUNCTION same(n INT) RETURN SELECT n;
SELECT same(1);
SELECT x FROM t ORDER BY half(x);
SELECT x FROM t LIMIT nested(1);
SELECT tag();
SELECT tag(1, 'a', 'b');
SELECT tag(array(1));
SELECT * FROM tag(1);
CREATE FUNCTION typo(n INT) RETURN m + 1;
CREATE FUNCTION total(n INT) RETURN sum(n);
CREATE FUNCTION twice(n INT, n INT) RETURN 1;
CREATE FUNCTION gap(a INT DEFAULT 1, b INT) RETURN a;
CREATE FUNCTION kept(n INT) RETURN half(n);
CREATE OR REPLACE FUNCTION tag(n INT) RETURN nested(n);
CREATE OR REPLACE TEMPORARY FUNCTION half(n INT) RETURN n DIV 2;
SELECT half(3);
DROP TEMPORARY FUNCTION half;
SELECT half(3);
