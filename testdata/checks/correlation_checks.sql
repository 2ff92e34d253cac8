CREATE TABLE sales (id BIGINT, qty INT, code STRING) USING parquet;
CREATE TABLE shops (id INT, city STRING) USING parquet;

SELECT (SELECT count(*) FROM shops WHERE shops.id = sales.id) FROM sales;
SELECT (SELECT count(*) FROM shops WHERE sales.id = shops.id) FROM sales;
SELECT (SELECT count(*) FROM shops WHERE CAST(shops.id AS STRING) = code) FROM sales;
SELECT (SELECT count(*) FROM shops WHERE city = qty) FROM sales;
SELECT (SELECT count(*) FROM shops WHERE shops.id + 1 = qty) FROM sales;
SELECT (SELECT count(*) FROM shops WHERE shops.id < qty) FROM sales;
SELECT (SELECT count(*) FROM shops WHERE shops.id <=> qty) FROM sales;

-- Where an outer column may stand.
SELECT id FROM sales WHERE EXISTS (SELECT 1 FROM shops WHERE city = code);
SELECT id FROM sales WHERE EXISTS (SELECT qty FROM shops);
SELECT id FROM sales WHERE EXISTS (SELECT 1 FROM shops WHERE city = code LIMIT 1);
SELECT id FROM sales WHERE EXISTS (SELECT 1 FROM shops WHERE city = code UNION ALL SELECT 2);
SELECT id FROM sales WHERE EXISTS (SELECT 1 FROM range(2) FULL JOIN (SELECT 1 FROM shops WHERE city = code) s ON true);
