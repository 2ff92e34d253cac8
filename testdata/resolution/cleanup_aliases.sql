CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: CleanupAliases
SELECT struct(qty AS n) AS wrapped FROM sales;

-- does-not-fire: CleanupAliases
SELECT qty FROM sales;
