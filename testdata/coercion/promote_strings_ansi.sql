-- releases: 3.3..
CREATE TABLE sales (qty INT, price DECIMAL(10,2), code STRING) USING parquet;
SET spark.sql.ansi.enabled=true;

-- fires: PromoteStrings
SELECT code + 1, code = qty, code > price FROM sales;

-- does-not-fire: PromoteStrings
SELECT code = 'a' FROM sales;
