CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: ResolveWindowFrame
SELECT sum(qty) OVER (ORDER BY id) FROM sales;

-- does-not-fire: ResolveWindowFrame
SELECT sum(qty) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) FROM sales;
