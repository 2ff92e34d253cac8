CREATE TABLE t (n INT, name STRING, day DATE, tags MAP<STRING,INT>) USING parquet;

-- Conditions are booleans.
SELECT n FROM t WHERE n > 0;
SELECT n FROM t WHERE n;
-- differs: position 3.4..
SELECT n FROM t JOIN range(2) ON id;

-- A limit is a constant INT that is neither NULL nor negative.
SELECT n FROM t LIMIT 1 + 1;
SELECT n FROM t LIMIT 1L;
SELECT n FROM t LIMIT -1;
SELECT n FROM t LIMIT CAST(NULL AS INT);

-- The sides of a set operation match.
SELECT n FROM t UNION ALL SELECT 1;
SELECT n FROM t UNION ALL SELECT 1, 2;
SELECT day FROM t EXCEPT SELECT true;

-- 2.4 refuses a nested IN beside any NOT.
SELECT id FROM range(3) WHERE id <> 1 OR id IN (SELECT 2);
SELECT id FROM range(3) WHERE id = 1 OR id IN (SELECT 2);
SELECT id FROM range(3) WHERE id <> 1 AND id IN (SELECT 2);
