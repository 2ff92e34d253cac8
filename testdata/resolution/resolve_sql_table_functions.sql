-- releases: 4.0..
CREATE TABLE t (x INT, y STRING, s STRUCT<a: INT, b: STRUCT<c: INT, d: STRING>>) USING parquet;
CREATE TABLE u (x INT, z DOUBLE) USING parquet;

CREATE FUNCTION above(low INT DEFAULT 0) RETURNS TABLE (k BIGINT, v STRING) RETURN SELECT x, z FROM u WHERE x > low;
CREATE FUNCTION all_keys() RETURNS TABLE RETURN SELECT x FROM u;

-- fires: ResolveSQLTableFunctions
-- differs: rules
SELECT * FROM above(3);
-- does-not-fire: ResolveSQLTableFunctions
SELECT * FROM range(3);
-- differs: rules
SELECT above.k FROM above();
-- differs: rules
SELECT y, n FROM t, LATERAL above(low => x) AS a(n, m);
-- differs: rules
SELECT * FROM all_keys();
SELECT above(1);
CREATE FUNCTION narrow() RETURNS TABLE (a INT, b INT) RETURN SELECT 1;
CREATE FUNCTION unnamed() RETURNS TABLE RETURN SELECT 1 + 1;

CREATE FUNCTION counted(n INT) RETURNS TABLE RETURN SELECT x, count(*) AS total, n AS mark FROM u GROUP BY x;
CREATE FUNCTION sorted(n INT) RETURNS TABLE RETURN SELECT x FROM u ORDER BY x + n;
CREATE FUNCTION matched(n INT) RETURNS TABLE RETURN SELECT y FROM t LEFT JOIN (SELECT x FROM u WHERE x > n) v ON t.x = v.x;
CREATE FUNCTION ranked(n INT) RETURNS TABLE RETURN SELECT x, rank() OVER (ORDER BY x * n) AS place FROM u;
CREATE FUNCTION grouped(n INT) RETURNS TABLE RETURN SELECT x, n AS mark FROM u WHERE z > n GROUP BY x;
CREATE FUNCTION weighted(n INT) RETURNS TABLE RETURN SELECT sum(x * n) AS total FROM u;
CREATE FUNCTION limited(n INT) RETURNS TABLE RETURN SELECT x FROM u LIMIT n;
-- differs: rules
SELECT * FROM counted(1);
-- differs: rules
SELECT * FROM sorted(1);
-- differs: rules
SELECT * FROM matched(1);
-- differs: rules
SELECT * FROM ranked(1);
-- differs: rules
SELECT * FROM grouped(1);
-- differs: rules position
SELECT * FROM t, LATERAL counted(t.x);
