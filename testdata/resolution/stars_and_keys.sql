CREATE TABLE t (x INT, y STRING, s STRUCT<a: INT, b: STRUCT<c: INT, d: STRING>>) USING parquet;
CREATE TABLE u (x INT, z DOUBLE) USING parquet;

SELECT * EXCEPT (y, s.b.c) FROM t;
SELECT * EXCEPT (s.b, s.b.c) FROM t;
SELECT 1 IN (*) FROM u;
SELECT x FROM u WHERE coalesce(*) > 0;
SELECT l.* FROM u, LATERAL (SELECT coalesce(u.*)) AS l(first);
SELECT * FROM u a JOIN u b ON a.x = b.x NATURAL JOIN u c;
SELECT s.b FROM t GROUP BY s HAVING s.a > 0;
SELECT 'key' AS s FROM t GROUP BY s ORDER BY s.a;
SELECT x AS k, x FROM u GROUP BY 1, 2 HAVING x > 0;
SELECT listagg(y) WITHIN GROUP (ORDER BY y) OVER (ORDER BY x) FROM t;
SELECT mode(map(x, y), true) FROM t;
SELECT mode() WITHIN GROUP (ORDER BY map(x, y)) FROM t;
-- differs: rules 3.4..
SELECT * FROM posexplode(explode(array(array(1))));
