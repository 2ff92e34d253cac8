-- record: iceberg rehearsed
CREATE TABLE lake.db.trips (id INT NOT NULL, city VARCHAR(9), seats TINYINT,
  stop STRUCT<zone:INT,name:STRING>) USING iceberg PARTITIONED BY (city);
CREATE TABLE days (day DATE, n BIGINT) USING iceberg;
CREATE TABLE raw (id BIGINT, day STRING, stop STRUCT<name:STRING,zone:BIGINT>) USING parquet;

-- fires: ResolveOutputRelation
INSERT INTO days SELECT current_date(), 1;

-- Iceberg keeps neither TINYINT nor VARCHAR.
-- does-not-fire: ResolveOutputRelation
SELECT * FROM lake.db.trips;

INSERT INTO days SELECT day, id FROM raw;
INSERT OVERWRITE days SELECT * FROM days WHERE n > 0;
INSERT INTO days SELECT NULL;
-- differs: verdict 3.4
INSERT INTO days (n) SELECT 1;
INSERT INTO days BY NAME SELECT 1 AS n, 2 AS nothing;
INSERT INTO days REPLACE WHERE n = 1 SELECT NULL, 1;
INSERT INTO lake.db.trips SELECT id, day, 1, NULL FROM raw;
INSERT INTO lake.db.trips PARTITION (city = 'Oslo') SELECT 1, 2L, named_struct('a', 1L, 'b', 2);
INSERT INTO lake.db.trips PARTITION (seats = 1) SELECT 1, 'Oslo', NULL;
INSERT INTO lake.db.trips BY NAME SELECT stop, id FROM raw;
INSERT INTO lake.db.trips BY NAME SELECT stop FROM raw;

-- The policy matters only if a column has to be renamed or cast.
SET spark.sql.storeAssignmentPolicy=LEGACY;
INSERT INTO days SELECT day, id FROM raw;
INSERT INTO days SELECT * FROM days;
