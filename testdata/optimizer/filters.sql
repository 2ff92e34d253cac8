-- record: optimized
-- releases: 3.1 3.2
CREATE TABLE t (a INT, b INT, s STRING, d DOUBLE, f BOOLEAN, small SMALLINT, big BIGINT, price DECIMAL(7,2)) USING parquet;
CREATE TABLE u (a INT, b INT) USING parquet;
CREATE TABLE v (a INT, c INT) USING parquet;

-- fires: PushDownPredicates InferFiltersFromConstraints
SELECT * FROM (SELECT a + 1 AS x, b FROM u) WHERE x > 3;
SELECT * FROM (SELECT a, sum(b) AS total FROM u GROUP BY a) WHERE a > 1 AND total > 2;
SELECT * FROM (SELECT a, b, rank() OVER (PARTITION BY a ORDER BY b) AS r FROM u) WHERE a = 1 AND r = 1;
SELECT * FROM (SELECT a, b FROM u UNION ALL SELECT c, 1 FROM v) WHERE a > b;

-- does-not-fire: PushDownPredicates CombineFilters
SELECT * FROM (SELECT * FROM u LIMIT 5) WHERE a IS NULL;

-- fires: CombineFilters
SELECT * FROM (SELECT * FROM (SELECT * FROM u WHERE a > 1) WHERE b > 2) WHERE a < 9;
SELECT * FROM (SELECT * FROM (SELECT * FROM u WHERE a > 1) CLUSTER BY a) x JOIN v ON x.a = v.a WHERE b > 1;
SELECT * FROM u JOIN v ON u.a = v.a WHERE u.a > 5;
SELECT * FROM u LEFT JOIN v ON u.a = v.a AND u.b = 1 AND v.c = 2;
SELECT * FROM (SELECT * FROM u WHERE a = 1 UNION ALL SELECT * FROM u WHERE a = 2) x JOIN v ON x.a = v.a;

-- does-not-fire: InferFiltersFromConstraints PruneFilters PushExtraPredicateThroughJoin
SELECT * FROM u FULL JOIN v ON u.a = v.a;

-- fires: PruneFilters PropagateEmptyRelation
SELECT a FROM u WHERE 1 = 0 ORDER BY a;
SELECT * FROM (SELECT * FROM u WHERE a > 1 LIMIT 3) WHERE a > 1;
SELECT * FROM u LEFT JOIN (SELECT * FROM v WHERE false) w ON u.a = w.a;
SELECT a FROM u WHERE false UNION ALL SELECT c FROM v;

-- does-not-fire: PropagateEmptyRelation OptimizeLimitZero
SELECT count(*) FROM u WHERE false;

-- fires: OptimizeLimitZero
SELECT * FROM u LIMIT 0;

-- fires: PushExtraPredicateThroughJoin
SELECT * FROM u JOIN v ON (b = 1 AND c = 2) OR (b = 3 AND c = 4);
