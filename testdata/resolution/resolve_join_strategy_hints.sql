CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;
CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ResolveJoinStrategyHints
SELECT /*+ MERGE(s) */ city FROM shops s JOIN sales ON s.id = qty;

-- does-not-fire: ResolveJoinStrategyHints
SELECT /*+ COALESCE(2) */ city FROM shops;
