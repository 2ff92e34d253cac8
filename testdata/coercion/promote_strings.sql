CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;
CREATE TABLE events (day DATE, at TIMESTAMP, note STRING) USING parquet;

-- fires: PromoteStrings
SELECT code + 1, code = qty, code > price FROM sales;

-- fires: PromoteStrings
SELECT note < day, note = at FROM events;

-- does-not-fire: PromoteStrings
SELECT code = 'a' FROM sales;

SET spark.sql.ansi.enabled=false;
SELECT code = price, code < CAST(price AS DECIMAL(10,0)) FROM sales;
