CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ResolveTableValuedFunctions
SELECT id FROM range(1, 10, 3);

-- does-not-fire: ResolveTableValuedFunctions
SELECT id FROM shops;
