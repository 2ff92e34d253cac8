CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: IfCoercion
SELECT if(qty > 0, qty, price) FROM sales;

-- does-not-fire: IfCoercion
SELECT if(qty > 0, qty, 0) FROM sales;
