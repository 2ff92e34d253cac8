-- record: optimized
-- releases: 3.1 3.2
CREATE TABLE t (a INT, b INT, s STRING, d DOUBLE, f BOOLEAN, small SMALLINT, big BIGINT, price DECIMAL(7,2)) USING parquet;
CREATE TABLE u (a INT, b INT) USING parquet;
CREATE TABLE v (a INT, c INT) USING parquet;
CREATE TEMPORARY VIEW doubled AS SELECT a * 2 AS twice, b FROM u;

-- fires: EliminateView EliminateSubqueryAliases FinishAnalysis CollapseProject ColumnPruning
SELECT twice + 1 FROM doubled;

-- does-not-fire: EliminateView FinishAnalysis CollapseProject ColumnPruning RemoveNoopOperators RemoveRedundantAliases InlineCTE
SELECT 7 AS seven;

-- fires: RemoveNoopOperators RemoveRedundantAliases
SELECT a AS a, b AS b FROM u;
SELECT A FROM (SELECT a + 1 AS a FROM u);
SELECT r + r FROM (SELECT rand(1) AS r FROM u);
SELECT max(a) + 1 FROM (SELECT a, b FROM u ORDER BY b) GROUP BY b + 1;

-- fires: InlineCTE
WITH w AS (SELECT a, b + 1 AS n FROM u) SELECT x.n, y.n FROM w x JOIN w y ON x.a = y.n;
WITH w AS (SELECT a FROM u), unused AS (SELECT c FROM v) SELECT * FROM w WHERE a > (SELECT min(a) FROM w);

-- fires: CollapseRepartition
SELECT /*+ REPARTITION(3) */ * FROM (SELECT /*+ REPARTITION(5) */ * FROM u);

-- does-not-fire: CollapseRepartition OptimizeRepartition
SELECT * FROM u DISTRIBUTE BY a;

-- fires: OptimizeRepartition
SELECT * FROM u DISTRIBUTE BY 'x';

-- fires: UpdateAttributeNullability
SELECT x FROM (SELECT 7 AS x UNION ALL SELECT * FROM (SELECT NULL LIMIT 0)) GROUP BY x;
INSERT INTO v SELECT a + (1 + 1), b FROM u WHERE true;
SELECT x + 1 FROM (SELECT TRANSFORM(a, b) ROW FORMAT DELIMITED USING 'cat' AS (x INT, y INT) ROW FORMAT DELIMITED FROM t);
