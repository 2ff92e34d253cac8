CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: ConcatCoercion
SELECT concat(code, qty, X'41') FROM sales;

-- does-not-fire: ConcatCoercion
SELECT concat(X'41', X'42');
