CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: WindowsSubstitution
SELECT sum(qty) OVER w FROM sales WINDOW w AS (PARTITION BY code);

-- does-not-fire: WindowsSubstitution
SELECT sum(qty) OVER (PARTITION BY code) FROM sales;

SELECT TRANSFORM(sum(id) OVER w) USING 'cat' FROM range(3) WINDOW w AS (ORDER BY id);
SELECT id FROM range(3) WINDOW w AS (ORDER BY id), w AS (PARTITION BY id);
