-- record: optimized
-- releases: 3.1 3.2
CREATE TABLE t (a INT, b INT, s STRING, d DOUBLE, f BOOLEAN, small SMALLINT, big BIGINT, price DECIMAL(7,2)) USING parquet;
CREATE TABLE u (a INT, b INT) USING parquet;
CREATE TABLE v (a INT, c INT) USING parquet;

-- fires: EliminateSorts
SELECT max(a) FROM (SELECT * FROM u ORDER BY b);
SELECT a FROM (SELECT * FROM u ORDER BY b) ORDER BY 'x', a;

-- does-not-fire: EliminateSorts
SELECT sum(d) FROM (SELECT * FROM t ORDER BY b);

-- fires: EliminateLimits
SELECT * FROM (SELECT * FROM u LIMIT 9) LIMIT 4;
SELECT count(*) FROM u LIMIT 5;
SELECT * FROM range(3) LIMIT 5;

-- does-not-fire: EliminateLimits LimitPushDown LimitPushDownThroughWindow
SELECT * FROM u LIMIT 5;

-- fires: LimitPushDown
SELECT * FROM (SELECT * FROM u UNION ALL SELECT * FROM v) LIMIT 5;
SELECT * FROM u LEFT JOIN v ON b = c LIMIT 5;
SELECT b FROM u CROSS JOIN v LIMIT 5;

-- fires: LimitPushDownThroughWindow
SELECT a, row_number() OVER (ORDER BY b) AS n FROM u LIMIT 5;

-- fires: OptimizeWindowFunctions
SELECT first(a, true) OVER (ORDER BY b ROWS UNBOUNDED PRECEDING) AS x FROM u;

-- does-not-fire: OptimizeWindowFunctions CollapseWindow TransposeWindow
SELECT first(a) OVER (ORDER BY b) AS x FROM u;

-- fires: CollapseWindow
SELECT *, min(b) OVER () AS low FROM (SELECT *, max(b) OVER () AS high FROM u);
SELECT *, min(b) OVER (PARTITION BY a) AS low FROM (SELECT *, max(b) OVER (PARTITION BY a) AS high FROM u);

-- fires: TransposeWindow
SELECT *, min(b) OVER (PARTITION BY a) AS low FROM (SELECT *, max(b) OVER (PARTITION BY a, b) AS high FROM u);
