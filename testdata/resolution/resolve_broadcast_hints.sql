CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;
CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ResolveBroadcastHints
SELECT /*+ BROADCAST(s) */ city FROM shops s JOIN sales ON s.id = qty;

-- does-not-fire: ResolveBroadcastHints
SELECT /*+ COALESCE(2) */ city FROM shops;
