CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: ResolvePivot
SELECT * FROM (SELECT code, qty FROM sales) PIVOT (sum(qty) FOR code IN ('a', 'b' AS other));

-- does-not-fire: ResolvePivot
SELECT code, sum(qty) FROM sales GROUP BY code;
