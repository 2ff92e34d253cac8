CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: ResolveWindowOrder
SELECT rank() OVER (ORDER BY qty) FROM sales;

-- does-not-fire: ResolveWindowOrder
SELECT sum(qty) OVER (ORDER BY qty) FROM sales;

SELECT rank() OVER (PARTITION BY code) FROM sales;
