CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;
CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ResolveNaturalAndUsingJoin
SELECT * FROM sales NATURAL LEFT JOIN shops;

-- fires: ResolveNaturalAndUsingJoin
SELECT * FROM sales FULL JOIN shops USING (id);

-- does-not-fire: ResolveNaturalAndUsingJoin
SELECT city FROM sales JOIN shops ON qty = shops.id;
