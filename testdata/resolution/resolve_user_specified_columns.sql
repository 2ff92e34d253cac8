CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ResolveUserSpecifiedColumns
INSERT INTO shops (city, id) SELECT 'Oslo', 1;

-- does-not-fire: ResolveUserSpecifiedColumns
INSERT INTO shops SELECT 1, 'Oslo';

-- differs: verdict 3.4
INSERT INTO shops (CITY, id) SELECT 'Oslo', 1;
