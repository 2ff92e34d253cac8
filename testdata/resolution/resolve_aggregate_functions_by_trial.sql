-- releases: 2.4..3.1
CREATE TABLE sales (id BIGINT, qty INT, code STRING) USING parquet;

-- fires: ResolveAggregateFunctions
SELECT code FROM sales GROUP BY code HAVING max(qty) > 1 AND code > 'a';

-- fires: ResolveAggregateFunctions
SELECT max(qty) AS most FROM sales GROUP BY code ORDER BY max(qty), min(id), code;

-- does-not-fire: ResolveAggregateFunctions
SELECT code, max(qty) FROM sales GROUP BY code;

SELECT code FROM sales GROUP BY code HAVING qty > 1;
