-- releases: 3.3..
CREATE TABLE sales (id BIGINT, qty INT, code STRING) USING parquet;

-- Earlier releases leave each of these names to another rule.
-- fires: ResolveReferences
SELECT qty + 1 AS next, count(*) FROM sales GROUP BY next;
SELECT code FROM sales ORDER BY qty;
SELECT code FROM sales GROUP BY code HAVING max(qty) > 1;
SELECT code FROM sales WHERE EXISTS (SELECT 1 WHERE qty > 1);

-- does-not-fire: ResolveReferences
SELECT 1 AS one;
