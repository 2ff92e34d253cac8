CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;
CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ResolveReferences
SELECT s.*, CITY FROM shops s;

-- does-not-fire: ResolveReferences
SELECT 1 AS one;

SELECT id FROM shops, sales;
