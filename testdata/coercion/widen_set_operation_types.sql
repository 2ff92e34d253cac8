CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;
CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: WidenSetOperationTypes
SELECT qty FROM sales UNION ALL SELECT 1.5;

-- fires: WidenSetOperationTypes
SELECT id FROM shops EXCEPT SELECT id FROM sales;

-- does-not-fire: WidenSetOperationTypes
SELECT qty FROM sales UNION SELECT id FROM shops;
