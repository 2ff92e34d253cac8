CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

SET spark.sql.ansi.enabled=true;

-- fires: AnsiCombinedTypeCoercionRule
SELECT if(qty > 0L, qty, id / 2) FROM sales;

-- does-not-fire: AnsiCombinedTypeCoercionRule
SELECT qty + 1 FROM sales;
