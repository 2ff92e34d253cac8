CREATE TABLE shops (id INT, city STRING) USING parquet;

CREATE VIEW cities AS SELECT city FROM shops;

-- fires: ResolveUpCast
SELECT * FROM cities;

-- does-not-fire: ResolveUpCast
SELECT city FROM shops;
