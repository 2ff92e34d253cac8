CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: FunctionArgumentConversion
SELECT coalesce(qty, id), array(qty, price), greatest(qty, 1.5D) FROM sales;

-- does-not-fire: FunctionArgumentConversion
SELECT coalesce(qty, 0) FROM sales;
