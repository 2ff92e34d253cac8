CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ResolveWithCTE
WITH named AS (SELECT id FROM shops) SELECT id FROM named;

-- does-not-fire: ResolveWithCTE
SELECT id FROM (SELECT id FROM shops) named;
