CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;
CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: InConversion
SELECT qty IN (1L, '2') FROM sales;

-- fires: InConversion
SELECT id FROM shops WHERE id IN (SELECT price FROM sales);

-- does-not-fire: InConversion
SELECT qty IN (1, 2) FROM sales;
