CREATE TABLE orders (id BIGINT, customer_id STRING, amount DOUBLE, day DATE) USING parquet PARTITIONED BY (day);
CREATE TABLE customers (id BIGINT, name STRING, region STRING) USING parquet;
CREATE VIEW paid AS SELECT * FROM orders WHERE amount > 0;
