CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: IntegralDivision
SELECT qty DIV 2 FROM sales;

-- does-not-fire: IntegralDivision
SELECT id DIV 2L FROM sales;
