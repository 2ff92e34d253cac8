CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: CaseWhenCoercion
SELECT CASE WHEN qty > 0 THEN qty WHEN qty < 0 THEN price ELSE id END FROM sales;

-- does-not-fire: CaseWhenCoercion
SELECT CASE WHEN qty > 0 THEN qty ELSE 0 END FROM sales;
