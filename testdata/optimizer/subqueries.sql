-- record: optimized
-- releases: 3.1 3.2
CREATE TABLE t (a INT, b INT, s STRING, d DOUBLE, f BOOLEAN, small SMALLINT, big BIGINT, price DECIMAL(7,2)) USING parquet;
CREATE TABLE u (a INT, b INT) USING parquet;
CREATE TABLE v (a INT, c INT) USING parquet;

-- fires: OptimizeSubqueries
-- does-not-fire: PullupCorrelatedPredicates RewriteCorrelatedScalarSubquery OptimizeOneRowRelationSubquery
SELECT a FROM u WHERE b > (SELECT max(c) FROM v WHERE 1 = 1);

-- does-not-fire: OptimizeSubqueries RewritePredicateSubquery RewriteNonCorrelatedExists RewriteLateralSubquery
SELECT a FROM u WHERE b IS NULL;

-- fires: RewriteNonCorrelatedExists
SELECT a FROM u WHERE EXISTS (SELECT * FROM v);

-- fires: PullupCorrelatedPredicates RewritePredicateSubquery
SELECT a FROM u WHERE EXISTS (SELECT * FROM v WHERE c = b AND v.a > 0);
SELECT a FROM u WHERE (a, b) NOT IN (SELECT a, c FROM v);
SELECT a FROM u WHERE a IN (SELECT a FROM u x WHERE x.b < u.b);
SELECT a FROM u WHERE b = 1 OR a IN (SELECT c FROM v) OR NOT EXISTS (SELECT 1 FROM v WHERE c = b);

-- fires: RewriteCorrelatedScalarSubquery
SELECT a, (SELECT max(c) FROM v WHERE v.a = u.a) AS m FROM u;
SELECT a FROM u WHERE (SELECT count(*) FROM v WHERE v.a = u.a) = 0;
SELECT (SELECT count(*) FROM v WHERE v.a = u.a HAVING count(*) < 2) AS n FROM u;

-- fires: OptimizeOneRowRelationSubquery
SELECT (SELECT 1 + 1) AS two FROM u;

-- fires: RewriteLateralSubquery
SELECT * FROM u, LATERAL (SELECT c FROM v WHERE v.a = u.a);
SELECT * FROM u, LATERAL (SELECT b + c AS n FROM v);
SELECT * FROM u, LATERAL (SELECT count(*) AS n FROM v WHERE v.a = u.a);
SELECT * FROM u, LATERAL (SELECT a + b AS n);
SELECT * FROM u, LATERAL (SELECT max(c) AS m FROM v WHERE v.a = u.a);

-- Each subquery of an aggregate gets its own join, and GROUP BY reuses those of the select list.
SELECT sum((SELECT max(c) FROM v WHERE v.a = u.a)), sum((SELECT max(c) FROM v WHERE v.a = u.b)) FROM u;

SELECT sum((SELECT max(c) FROM v WHERE v.a = u.a)), min((SELECT max(c) FROM v WHERE v.a = u.a)) FROM u;

SELECT (SELECT max(c) FROM v WHERE v.a = u.a), (SELECT max(c) FROM v WHERE v.a = u.b) FROM u GROUP BY 2, 1;
