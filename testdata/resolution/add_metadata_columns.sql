CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;
CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: AddMetadataColumns
-- differs: plan 3.3
SELECT shops.id FROM sales FULL JOIN shops USING (id);

-- does-not-fire: AddMetadataColumns
SELECT id FROM sales FULL JOIN shops USING (id);
