CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: ResolveAliases
SELECT qty + 1, CAST(id AS STRING) FROM sales;

-- does-not-fire: ResolveAliases
SELECT qty + 1 AS next FROM sales;
