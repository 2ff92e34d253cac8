CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: DecimalPrecision
SELECT price * qty, price > 1.5D FROM sales;

-- does-not-fire: DecimalPrecision
SELECT qty * qty FROM sales;
