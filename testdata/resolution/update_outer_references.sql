CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;
CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: UpdateOuterReferences
SELECT code FROM sales s GROUP BY code HAVING EXISTS (SELECT 1 FROM shops WHERE shops.id =
max(s.qty));

-- does-not-fire: UpdateOuterReferences
SELECT code FROM sales s WHERE EXISTS (SELECT 1 FROM shops WHERE shops.id = s.qty);
