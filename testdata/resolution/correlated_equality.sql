CREATE TABLE sales (id BIGINT, qty INT, code STRING) USING parquet;
CREATE TABLE shops (id INT, city STRING) USING parquet;

SELECT (SELECT count(*) FROM shops WHERE shops.id = sales.id) FROM sales;
SELECT (SELECT count(*) FROM shops WHERE sales.id = shops.id) FROM sales;
SELECT (SELECT count(*) FROM shops WHERE CAST(shops.id AS STRING) = code) FROM sales;
SELECT (SELECT count(*) FROM shops WHERE city = qty) FROM sales;
SELECT (SELECT count(*) FROM shops WHERE shops.id + 1 = qty) FROM sales;
