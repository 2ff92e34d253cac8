CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: ResolveOrdinalInOrderByAndGroupBy
SELECT code, count(*) FROM sales GROUP BY 1 ORDER BY 2;

-- does-not-fire: ResolveOrdinalInOrderByAndGroupBy
SELECT code FROM sales ORDER BY 1 + 1;

SELECT code FROM sales ORDER BY 2;
