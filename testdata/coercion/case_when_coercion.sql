CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: CaseWhenCoercion
SELECT CASE WHEN qty > 0 THEN qty WHEN qty < 0 THEN price ELSE id END FROM sales;

-- does-not-fire: CaseWhenCoercion
SELECT CASE WHEN qty > 0 THEN qty ELSE 0 END FROM sales;

-- What follows WHEN TRUE may or may not make the result nullable.
SELECT CASE WHEN true THEN 1 ELSE NULL END AS a, CASE WHEN false THEN NULL WHEN true THEN 1 END AS b;
