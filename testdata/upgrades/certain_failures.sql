-- record: rows
CREATE TABLE t (n INT, s STRING) USING parquet;
INSERT INTO t VALUES (1, 'a');

-- finding: syntax-error
SELECT (1;

-- finding: analysis-error
SELECT array(1) + 1;

-- finding: fails-when-run 4.1
-- no-finding: fails-when-run 2.4 3.1 3.2 3.5
SELECT 1 / 0;

-- finding: fails-when-run 4.1
SELECT n, CAST('a' AS INT) FROM t;

-- finding: fails-when-run 4.1
SELECT n FROM t WHERE n > 2147483647 + 1;

-- finding: fails-when-run 4.1
INSERT INTO t SELECT 1 % n, 'a' FROM VALUES (0) v(n);

-- no-finding: fails-when-run
SELECT n FROM (SELECT n, 1 / 0 AS unused FROM t);

-- no-finding: fails-when-run
SELECT IF(n > 0, n, 1 / 0) FROM t;

-- no-finding: fails-when-run
SELECT 1 / 0 FROM t LIMIT 0;

-- no-finding: fails-when-run
SELECT v FROM (SELECT round(n - NULL, 2) AS v FROM t UNION SELECT NULL * 1e2 * n FROM t) WHERE v <> '';

-- no-finding: fails-when-run
SELECT n + NULL + CAST('a' AS INT) FROM t;
