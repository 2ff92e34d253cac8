CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

SET spark.sql.ansi.enabled=true;

-- fires: PromoteStringLiterals
SELECT qty + '1', qty = '2' FROM sales;

-- does-not-fire: PromoteStringLiterals
SELECT qty + 1 FROM sales;

SELECT qty + code FROM sales;
