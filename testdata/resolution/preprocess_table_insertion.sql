CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;
CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: PreprocessTableInsertion
INSERT INTO sales SELECT id, 1, 2, city FROM shops;

-- does-not-fire: PreprocessTableInsertion
SELECT id, city FROM shops;

INSERT INTO shops SELECT 1;
