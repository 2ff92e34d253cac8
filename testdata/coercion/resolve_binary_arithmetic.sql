CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;
CREATE TABLE events (day DATE, at TIMESTAMP, note STRING) USING parquet;

-- fires: ResolveBinaryArithmetic
SELECT day + 1, at - INTERVAL 2 HOURS, day - day FROM events;

-- does-not-fire: ResolveBinaryArithmetic
SELECT qty + 1 FROM sales;
