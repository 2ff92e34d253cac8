CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: BooleanEquality
SELECT true = qty, 0 <=> false FROM sales;

-- does-not-fire: BooleanEquality
SELECT true = false;
