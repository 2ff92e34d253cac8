CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: UnpivotCoercion
-- differs: rules 3.4
SELECT * FROM sales UNPIVOT (amount FOR kind IN (id, qty));

-- does-not-fire: UnpivotCoercion
-- differs: rules 3.4
SELECT * FROM (SELECT 1 AS a, 2 AS b) UNPIVOT (amount FOR kind IN (a, b));
