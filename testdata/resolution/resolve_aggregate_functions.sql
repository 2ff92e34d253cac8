CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: ResolveAggregateFunctions
SELECT code FROM sales GROUP BY code HAVING max(qty) > 1;

-- fires: ResolveAggregateFunctions
SELECT code FROM sales GROUP BY code ORDER BY min(id);

-- does-not-fire: ResolveAggregateFunctions
SELECT code, max(qty) FROM sales GROUP BY code;
