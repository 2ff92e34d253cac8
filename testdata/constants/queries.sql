-- record: result
SELECT * FROM VALUES (1, 'a'), (2, NULL) AS t(n, s);
SELECT n * 2 FROM VALUES (1), (2), (3) AS t(n) WHERE n <> 2 ORDER BY n DESC;
SELECT n FROM VALUES (2), (NULL), (1) AS t(n) ORDER BY n NULLS LAST LIMIT 2;
SELECT 1 WHERE false;
SELECT 1 UNION ALL SELECT 2.5;
SELECT id FROM range(10, 0, -4);
WITH base AS (SELECT 20 AS n) SELECT n + 1 FROM base UNION ALL SELECT n + 2 FROM base;
CREATE TEMPORARY VIEW answer AS SELECT 42 AS n;
SELECT n FROM answer;
SELECT 'row', posexplode(map('a', 1, 'b', 2));
SELECT n, item FROM VALUES (1, array(7, 8)), (2, array()) AS t(n, items) LATERAL VIEW OUTER explode(items) AS item;
SELECT time - INTERVAL 3 MONTH FROM (SELECT '2022-12-12 12:00:59' AS time) tmp;
SELECT assert_true(n < 2) FROM VALUES (1), (2) AS t(n);
