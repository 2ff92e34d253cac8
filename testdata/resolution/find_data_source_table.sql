CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: FindDataSourceTable
SELECT * FROM shops;

-- does-not-fire: FindDataSourceTable
SELECT * FROM range(2);
