CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ResolveWithCTE
WITH named AS (SELECT id FROM shops) SELECT id FROM named;

-- does-not-fire: ResolveWithCTE
SELECT id FROM (SELECT id FROM shops) named;

WITH pair AS (SELECT 1 UNION ALL SELECT 2), few AS (SELECT 1 FROM range(5) LIMIT 3)
SELECT * FROM pair, few;

-- A reference may show how many rows its CTE gives at most.
WITH c AS (SELECT id FROM range(5) WHERE false) SELECT id FROM c;
WITH c AS (SELECT id FROM range(5) INTERSECT ALL SELECT id FROM range(3)) SELECT id FROM c;
WITH c AS (SELECT id FROM range(5) EXCEPT ALL SELECT id FROM range(3)) SELECT id FROM c;
-- differs: rules 4.2..
WITH c AS (SELECT id FROM range(3) GROUP BY id WITH ROLLUP) SELECT id FROM c;
