CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ResolveFunctions
SELECT upper(city) FROM shops;

-- does-not-fire: ResolveFunctions
SELECT id + 1 FROM shops;
