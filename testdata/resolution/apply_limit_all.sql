CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ApplyLimitAll
SELECT id FROM shops LIMIT ALL;

-- does-not-fire: ApplyLimitAll
SELECT id FROM shops LIMIT 3;
