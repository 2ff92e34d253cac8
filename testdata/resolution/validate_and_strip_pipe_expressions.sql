-- releases: 4.0..
CREATE TABLE t (x INT, y STRING, s STRUCT<a: INT, b: STRUCT<c: INT, d: STRING>>) USING parquet;
CREATE TABLE u (x INT, z DOUBLE) USING parquet;

-- fires: ValidateAndStripPipeExpressions
FROM t |> WHERE x > 1 |> SELECT x + 1, y AS label;
-- does-not-fire: ValidateAndStripPipeExpressions
FROM t |> WHERE x > 1 |> SELECT x;
TABLE u |> EXTEND x + 1 AS next, 2 |> SET x = x * 2, z = x |> DROP next |> AS v |> WHERE v.x > 0;
TABLE u |> ORDER BY z |> LIMIT 2 OFFSET 1;
-- differs: rules 4.0
TABLE t |> AGGREGATE sum(x) AS total, count(*) GROUP BY y, x + 1 AS k, 1 |> WHERE total > '1';
TABLE t |> AGGREGATE GROUP BY y;
TABLE t |> AGGREGATE max(y);
TABLE t |> LEFT JOIN u USING (x) |> SELECT DISTINCT x, z |> UNION ALL (SELECT 1, 2);
TABLE u |> SELECT x UNION SELECT 1 |> WHERE x > 0;
TABLE u |> SELECT rank() OVER w AS place WINDOW w AS (ORDER BY z);
TABLE u |> PIVOT (sum(z) FOR x IN (1, 2));
SELECT x FROM t WHERE EXISTS (TABLE u |> WHERE u.x = t.x);
FROM t |> SELECT explode(array(x, 1)) AS n;
TABLE t |> SELECT sum(x);
-- differs: position
TABLE t |> AGGREGATE x GROUP BY y;
TABLE t |> SELECT x |> WHERE y = 'a';
TABLE t |> SELECT x |> ORDER BY y;
-- differs: position
TABLE t |> SET nope = 1;
-- differs: position
TABLE t |> DROP nope;
TABLE t |> ORDER BY x LIMIT 1;
TABLE t |> AGGREGATE count(*) GROUP BY ROLLUP (x, y);
TABLE t |> AGGREGATE count(*) GROUP BY ALL;
TABLE t |> AGGREGATE;
