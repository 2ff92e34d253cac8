CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: ResolveLateralColumnAliasReference
SELECT qty + 1 AS next, next * 2 FROM sales;

-- does-not-fire: ResolveLateralColumnAliasReference
SELECT id + 1 AS qty, qty * 2 FROM sales;
