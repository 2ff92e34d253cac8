CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: ResolveAggAliasInGroupBy
SELECT qty + 1 AS next, count(*) FROM sales GROUP BY next;

-- does-not-fire: ResolveAggAliasInGroupBy
SELECT qty + 1 AS qty, count(*) FROM sales GROUP BY qty;
