-- record: optimized
-- releases: 3.1 3.2
CREATE TABLE t (a INT, b INT, s STRING, d DOUBLE, f BOOLEAN, small SMALLINT, big BIGINT, price DECIMAL(7,2)) USING parquet;
CREATE TABLE u (a INT, b INT) USING parquet;
CREATE TABLE v (a INT, c INT) USING parquet;

-- fires: BooleanSimplification
SELECT f AND true, f OR true, NOT (a > b), NOT (f AND a IS NULL), f AND NOT f FROM t;
SELECT a FROM u WHERE (a = 1 AND b > 0) OR (a = 2 AND b > 0);
SELECT a FROM u WHERE a > 1 AND b > 1 AND a > 1 AND b < 9;

-- does-not-fire: BooleanSimplification SimplifyConditionals PushFoldableIntoBranches
SELECT f AND a > b, if(f, a, b) + 1 FROM t;

-- fires: SimplifyConditionals
SELECT if(true, a, b), if(f, a, a), if(f, true, false), if(a IS NULL, NULL, true) FROM t;
SELECT CASE WHEN false THEN 1 WHEN f THEN 2 WHEN true THEN 3 ELSE 4 END, CASE WHEN f THEN 1 ELSE NULL END FROM t;

-- fires: PushFoldableIntoBranches
SELECT if(f, 1, 2) + 10, CASE WHEN f THEN 'x' WHEN a > 0 THEN s END = 'x' FROM t;

-- fires: SimplifyBinaryComparison
SELECT a <=> a, id = id, id < id FROM u, range(2);

-- does-not-fire: SimplifyBinaryComparison ReplaceNullWithFalseInPredicate
SELECT a = a FROM u;

-- fires: ReplaceNullWithFalseInPredicate
SELECT a FROM t WHERE if(f, a > 1, NULL) OR NULL;
SELECT filter(array(a, b), x -> if(x > 0, f, NULL)) FROM t;

-- fires: OptimizeIn
SELECT a IN (1), a IN (1, 2, 1), a IN (9, 8, 7, 6, 5, 4, 3, 2, 1, -70000, NULL) FROM u;
SELECT s IN ('ant', 'bee', 'cat', 'dog', 'eel', 'fox', 'gnu', 'hen', 'ibis', 'jay', 'kiwi') FROM t;

-- does-not-fire: OptimizeIn
SELECT a IN (1, b) FROM u;

-- fires: LikeSimplification
SELECT s LIKE 'x%', s LIKE '%x', s LIKE '%x%', s LIKE 'x%yz', s LIKE 'x' FROM t;
SELECT s LIKE ALL ('x%', '_y'), s NOT LIKE ANY ('x%', '%y') FROM t;

-- does-not-fire: LikeSimplification
SELECT s LIKE 'x_', s LIKE '%', s LIKE 'x!%%' ESCAPE '!' FROM t;

-- fires: UnwrapCastInBinaryComparison
SELECT small = 5, small > 100000, 32767 <= small, small < -32768, a < 2.5D, a = 2.5D FROM t;
SELECT small IN (1, 100000), small IN (2, NULL), big = 1.5D FROM t;

-- does-not-fire: UnwrapCastInBinaryComparison
SELECT small = a FROM t;
SELECT a FROM u WHERE CASE WHEN a > 0 THEN true END;
SELECT a FROM u WHERE CASE WHEN a > 0 THEN b > 0 END;
SELECT CASE WHEN a > 0 THEN b END > 5 FROM u;
SELECT * FROM (SELECT a, b FROM u WHERE a IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11) LIMIT 9) WHERE CASE WHEN a > 0 THEN b > 0 END;
