CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ResolveWithCTE
WITH named AS (SELECT id FROM shops) SELECT id FROM named;

-- does-not-fire: ResolveWithCTE
SELECT id FROM (SELECT id FROM shops) named;

WITH pair AS (SELECT 1 UNION ALL SELECT 2), few AS (SELECT 1 FROM range(5) LIMIT 3)
SELECT * FROM pair, few;
