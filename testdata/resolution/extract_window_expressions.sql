CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: ExtractWindowExpressions
SELECT code, sum(qty + 1) OVER (PARTITION BY code) FROM sales;

-- does-not-fire: ExtractWindowExpressions
SELECT code, sum(qty) FROM sales GROUP BY code;
