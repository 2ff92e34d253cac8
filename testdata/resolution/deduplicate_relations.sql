CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;
CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: DeduplicateRelations
SELECT a.city FROM shops a JOIN shops b ON a.id = b.id;

-- does-not-fire: DeduplicateRelations
SELECT city FROM shops JOIN sales ON shops.id = qty;
