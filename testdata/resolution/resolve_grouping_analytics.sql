CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: ResolveGroupingAnalytics
SELECT code, grouping(code), sum(qty) FROM sales GROUP BY code WITH ROLLUP;

-- fires: ResolveGroupingAnalytics
SELECT code, qty FROM sales GROUP BY code, qty GROUPING SETS ((code), (qty));

-- does-not-fire: ResolveGroupingAnalytics
SELECT code FROM sales GROUP BY code;
