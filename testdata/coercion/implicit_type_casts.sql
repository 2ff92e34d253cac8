CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: ImplicitTypeCasts
SELECT upper(qty), qty + id FROM sales;

-- does-not-fire: ImplicitTypeCasts
SELECT upper(code), id + id FROM sales;
