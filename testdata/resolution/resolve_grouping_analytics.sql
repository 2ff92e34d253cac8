CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: ResolveGroupingAnalytics
-- differs: rules 4.2..
SELECT code, grouping(code), sum(qty) FROM sales GROUP BY code WITH ROLLUP;

-- fires: ResolveGroupingAnalytics
SELECT code, qty FROM sales GROUP BY code, qty GROUPING SETS ((code), (qty));

-- does-not-fire: ResolveGroupingAnalytics
SELECT code FROM sales GROUP BY code;

-- On early releases, an aggregate of a key hides the key from what follows, if both are spelled as
-- the table spells it.
CREATE TABLE sales (shop STRING, amount INT) USING parquet;
SELECT max(shop), shop FROM sales GROUP BY shop WITH ROLLUP;
SELECT shop, max(shop) FROM sales GROUP BY shop WITH ROLLUP;
SELECT max(shop), SHOP FROM sales GROUP BY shop WITH ROLLUP;
SELECT max(shop) || shop FROM sales GROUP BY shop WITH CUBE;
SELECT max(shop), * FROM (SELECT shop FROM sales) GROUP BY shop WITH ROLLUP;
SELECT max(shop) FROM sales GROUP BY shop WITH ROLLUP HAVING shop > 'a';
SELECT shop AS s FROM sales GROUP BY shop WITH ROLLUP HAVING max(shop) > shop;
