CREATE TABLE t (n INT, day DATE, flag BOOLEAN) USING parquet;

-- A CTE is checked where it is used.
WITH c AS (SELECT first_typo FROM t) SELECT 1 FROM (SELECT second_typo FROM t) JOIN c;
WITH c AS (SELECT first_typo FROM t) SELECT n FROM t WHERE second_typo IN (SELECT * FROM c);

-- Releases differ in how closely they look at a CTE that nothing uses.
WITH c AS (SELECT first_typo FROM t) SELECT second_typo FROM t;
WITH c AS (SELECT typo FROM t) SELECT n FROM t;
WITH c AS (SELECT n FROM t WHERE 1) SELECT n FROM t;
-- differs: verdict 3.4
WITH c AS (SELECT n FROM t WHERE 1), d AS (SELECT * FROM c) SELECT n FROM t;
WITH c AS (SELECT typo FROM t) SELECT * FROM range(1);

-- A type mismatch in HAVING or ORDER BY may be reported as an unknown column.
-- differs: expression position 3.3
SELECT max(day) AS latest FROM t HAVING max(day) > 3;
-- differs: expression position 3.3
SELECT n FROM t GROUP BY n HAVING abs(flag) > 0;
SELECT max(day) AS latest FROM t ORDER BY max(day) > 1;

SELECT 1 FROM t x JOIN t y ON x.n = (SELECT max(n) FROM t z WHERE z.day = y.day);

-- Tables are checked before the columns above them.
SELECT typo FROM nowhere;
-- differs: position 2.4
INSERT INTO nowhere SELECT n FROM t;
WITH c AS (SELECT n FROM t) SELECT n FROM c;
