-- record: optimized
-- releases: 3.1 3.2
CREATE TABLE t (a INT, b INT, s STRING, d DOUBLE, f BOOLEAN, small SMALLINT, big BIGINT, price DECIMAL(7,2)) USING parquet;
CREATE TABLE u (a INT, b INT) USING parquet;
CREATE TABLE v (a INT, c INT) USING parquet;

-- fires: ConstantFolding
-- does-not-fire: NullPropagation EliminateSubqueryAliases
SELECT 1 + 2, upper('x'), if(1 < 2, 3, 4);
SELECT size(array(a, b)), size(map(a, b)), size(array(a + 1)) FROM u;

-- fires: NullPropagation
SELECT a + NULL, coalesce(NULL, a), NULL IN (a), a <=> NULL, isnull(1), coalesce(a, NULL, b) FROM u;
SELECT count(NULL), count(7), count(DISTINCT 7), count(a) FROM u;
SELECT count(NULL) OVER (ORDER BY a) FROM u;

-- fires: ConstantPropagation
SELECT a FROM u WHERE a = 5 AND b = a + 1;

-- does-not-fire: ConstantPropagation ConstantFolding
SELECT a FROM u WHERE NOT (a = 5 OR b = a) OR b > a;

-- fires: FoldablePropagation
SELECT k, a FROM (SELECT 7 AS k, a FROM u) ORDER BY k, a;

-- does-not-fire: FoldablePropagation
SELECT k FROM u LEFT JOIN (SELECT 7 AS k, a FROM v) w ON u.a = w.a;

-- fires: ReorderAssociativeOperator
SELECT 1 + a + 2, 2 * a * 3 FROM u;

-- does-not-fire: ReorderAssociativeOperator
SELECT 1 + d + 2 FROM t;

-- fires: SimplifyCasts
SELECT CAST(a AS INT), CAST(array(1, 2) AS ARRAY<INT>) FROM u;

-- does-not-fire: SimplifyCasts RemoveDispensableExpressions
SELECT CAST(a AS STRING), -a FROM u;

-- fires: RemoveDispensableExpressions
SELECT +a FROM u;

-- fires: ReplaceExpressions
SELECT nvl(a, b), nullif(a, 1), nvl2(a, b, 3) FROM u;
SELECT count_if(f), bool_and(f), bool_or(f) FROM t;

-- does-not-fire: ReplaceExpressions GetCurrentDatabaseAndCatalog
SELECT coalesce(a, b) FROM u;

-- fires: GetCurrentDatabaseAndCatalog
SELECT current_database(), current_catalog();

-- fires: ConvertToLocalRelation
SELECT x * 2 FROM VALUES (1), (2), (3) AS r(x) WHERE x > 1 LIMIT 1;
SELECT x FROM VALUES (1), (2) AS r(x) WHERE x > 2;

-- does-not-fire: ConvertToLocalRelation
SELECT sum(x) FROM VALUES (1), (2) AS r(x);
