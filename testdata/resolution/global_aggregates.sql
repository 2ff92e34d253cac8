CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: GlobalAggregates
SELECT max(qty) FROM sales;

-- does-not-fire: GlobalAggregates
SELECT max(qty) OVER () FROM sales;
