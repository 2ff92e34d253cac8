CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: PullOutNondeterministic
SELECT id FROM shops ORDER BY rand(7);

-- does-not-fire: PullOutNondeterministic
SELECT id FROM shops WHERE rand(7) > 0.5D;
