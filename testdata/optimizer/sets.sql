-- record: optimized
-- releases: 3.1 3.2
CREATE TABLE t (a INT, b INT, s STRING, d DOUBLE, f BOOLEAN, small SMALLINT, big BIGINT, price DECIMAL(7,2)) USING parquet;
CREATE TABLE u (a INT, b INT) USING parquet;
CREATE TABLE v (a INT, c INT) USING parquet;

-- fires: CombineUnions
SELECT a FROM u UNION SELECT b FROM u UNION SELECT c FROM v;

-- fires: PushProjectionThroughUnion
SELECT a + 1 FROM (SELECT * FROM u UNION ALL SELECT * FROM v);

-- does-not-fire: CombineUnions PushProjectionThroughUnion RemoveNoopUnion
SELECT a FROM u UNION SELECT c FROM v;

-- fires: RemoveNoopUnion
SELECT a FROM u UNION SELECT a FROM u;
SELECT * FROM u UNION SELECT a AS x, b FROM u UNION SELECT * FROM v;
SELECT a FROM u WHERE b > 0 UNION SELECT a AS z FROM u WHERE b > 0;

-- fires: ReplaceIntersectWithSemiJoin
-- does-not-fire: RewriteIntersectAll ReplaceExceptWithAntiJoin
SELECT a FROM u INTERSECT SELECT c FROM v;

-- fires: RewriteIntersectAll
-- does-not-fire: ReplaceIntersectWithSemiJoin
SELECT a FROM u INTERSECT ALL SELECT c FROM v;

-- fires: ReplaceExceptWithAntiJoin
-- does-not-fire: ReplaceExceptWithFilter RewriteExceptAll
SELECT a FROM u EXCEPT SELECT c FROM v WHERE c > 0;

-- fires: ReplaceExceptWithFilter
SELECT a FROM u EXCEPT SELECT a FROM u WHERE a > 0;

-- fires: RewriteExceptAll
SELECT * FROM u EXCEPT ALL SELECT * FROM v;
