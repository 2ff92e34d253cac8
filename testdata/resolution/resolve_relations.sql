CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ResolveRelations
SELECT 1 FROM default.shops;

-- does-not-fire: ResolveRelations
SELECT 1;

SELECT 1 FROM nowhere;
