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
