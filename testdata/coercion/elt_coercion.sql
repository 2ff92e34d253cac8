CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: EltCoercion
SELECT elt(id, code, qty) FROM sales;

-- does-not-fire: EltCoercion
SELECT elt(qty, code, 'other') FROM sales;
