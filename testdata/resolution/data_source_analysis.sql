CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;
CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: DataSourceAnalysis
INSERT INTO shops SELECT qty, code FROM sales;

-- does-not-fire: DataSourceAnalysis
SELECT qty, code FROM sales;
