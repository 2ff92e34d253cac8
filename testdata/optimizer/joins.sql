-- record: optimized
-- releases: 3.1 3.2
CREATE TABLE t (a INT, b INT, s STRING, d DOUBLE, f BOOLEAN, small SMALLINT, big BIGINT, price DECIMAL(7,2)) USING parquet;
CREATE TABLE u (a INT, b INT) USING parquet;
CREATE TABLE v (a INT, c INT) USING parquet;

-- fires: ReorderJoin
SELECT * FROM u, v, t WHERE u.a = t.a AND v.c = t.b;

-- does-not-fire: ReorderJoin EliminateResolvedHint EliminateOuterJoin
SELECT * FROM u JOIN v ON u.a = v.a;

-- fires: EliminateResolvedHint
SELECT /*+ BROADCAST(v), MERGE(u) */ b FROM u JOIN v ON u.a = v.a;

-- fires: EliminateOuterJoin
SELECT * FROM u LEFT JOIN v ON u.a = v.a WHERE c > 0;
SELECT * FROM u FULL JOIN v ON u.a = v.a WHERE coalesce(b, 0) > 0;
SELECT * FROM u LEFT JOIN v ON u.a = v.a WHERE c IS NULL;
SELECT DISTINCT b FROM u LEFT JOIN v ON u.a = v.a;

-- fires: PushDownLeftSemiAntiJoin
SELECT * FROM (SELECT a + 1 AS x FROM u) LEFT SEMI JOIN v ON x = c;
SELECT * FROM (SELECT a FROM u UNION ALL SELECT b FROM t) x LEFT ANTI JOIN v ON x.a = c;
SELECT * FROM (SELECT a, max(b) AS m FROM u GROUP BY a) x LEFT SEMI JOIN v ON x.a = c;

-- fires: PushLeftSemiLeftAntiThroughJoin
SELECT * FROM u JOIN t ON u.a = t.a LEFT SEMI JOIN v ON u.b = c;

-- does-not-fire: PushDownLeftSemiAntiJoin PushLeftSemiLeftAntiThroughJoin CheckCartesianProducts
SELECT * FROM u LEFT SEMI JOIN v ON b = c;
SELECT * FROM u LEFT JOIN v ON false;
SELECT * FROM u LEFT SEMI JOIN VALUES (1);
CREATE TABLE facts (n INT, day INT) USING parquet PARTITIONED BY (day);

-- fires: PartitionPruning PruneFileSourcePartitions
SELECT n FROM facts JOIN u ON day = a WHERE b = 7;

-- does-not-fire: PartitionPruning CleanupDynamicPruningFilters
SELECT n FROM facts JOIN u ON day = a;

-- does-not-fire: PruneFileSourcePartitions
SELECT day FROM facts WHERE n > 0;

-- fires: CleanupDynamicPruningFilters
SELECT n FROM (SELECT * FROM facts LIMIT 9) JOIN u ON day = a WHERE b = 7;
SELECT n FROM (SELECT n, day FROM facts UNION ALL SELECT a, c FROM v) JOIN u ON day = a WHERE b = 7;
SELECT a FROM u LEFT SEMI JOIN facts ON day = a WHERE b = 7;
SELECT c FROM v WHERE a IN (SELECT n FROM facts JOIN u ON day = u.a WHERE b = 7);
SELECT n FROM facts JOIN u ON n = a AND ((n = 1 AND b = 2) OR (n = 3 AND b = 4)) JOIN v ON (day = 1 AND c = 2) OR (day = 3 AND c = 4);
