CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: ResolveMissingReferences
SELECT code FROM sales ORDER BY qty;

-- does-not-fire: ResolveMissingReferences
SELECT code FROM sales ORDER BY code;
