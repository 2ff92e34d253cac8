CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: CombinedTypeCoercionRule
SELECT if(qty > 0L, code + 1, id / 2) FROM sales;

-- does-not-fire: CombinedTypeCoercionRule
SELECT qty + 1 FROM sales;
