CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: RemoveTempResolvedColumn
SELECT code FROM sales GROUP BY code HAVING qty > 1;

-- does-not-fire: RemoveTempResolvedColumn
SELECT code FROM sales GROUP BY code;
