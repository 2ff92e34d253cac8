-- record: delta rehearsed
CREATE TABLE trips (id INT NOT NULL, day DATE, stop STRUCT<zone:INT,name:STRING>, city STRING)
USING delta PARTITIONED BY (city);
CREATE TABLE routes (legs ARRAY<STRUCT<zone:INT,name:STRING>>, fares MAP<STRING,INT>) USING delta;
CREATE TABLE raw (id BIGINT, day STRING, stop STRUCT<z:BIGINT,n:INT>,
  legs ARRAY<STRUCT<zone:BIGINT,name:STRING>>, fares MAP<STRING,DOUBLE>) USING parquet;

-- A string goes into a date column, and a struct is converted by position.
-- fires: DeltaAnalysis
-- differs: plan 4.2
INSERT INTO trips SELECT id, day, stop, 'Oslo' FROM raw;

-- does-not-fire: DeltaAnalysis
SELECT id FROM raw;

INSERT OVERWRITE trips SELECT * FROM trips WHERE id > 0;
-- differs: plan 3.0
INSERT INTO trips PARTITION (city = 'Oslo') SELECT id, day, NULL FROM raw;
INSERT INTO trips PARTITION (day = '2024-02-03') SELECT id, NULL, 'Oslo' FROM raw;
INSERT OVERWRITE trips PARTITION (city = 'Oslo') IF NOT EXISTS SELECT id, day, NULL FROM raw;
-- differs: plan 4.2
INSERT INTO routes SELECT legs, fares FROM raw;
INSERT INTO trips (city, stop, day, id) SELECT 1, NULL, day, id FROM raw;
INSERT INTO trips (day) SELECT day FROM raw;
INSERT INTO trips BY NAME SELECT day, id, 1 AS nothing FROM raw;
INSERT INTO trips REPLACE WHERE city = 'Oslo' SELECT id, day, NULL, 'Oslo' FROM raw;
INSERT INTO trips REPLACE WHERE nothing = 1 SELECT * FROM trips;

-- No cast makes a date of a number.
INSERT INTO trips SELECT id, id, stop, 'Oslo' FROM raw;
INSERT INTO trips SELECT id, day FROM raw;
INSERT INTO trips SELECT id, day, named_struct('zone', 1), 'Oslo' FROM raw;
INSERT INTO trips SELECT id, day, stop, 'Oslo', 1 AS extra FROM raw;

SET spark.sql.storeAssignmentPolicy=LEGACY;
-- differs: plan 4.2
INSERT INTO trips SELECT id, day, stop, 'Oslo' FROM raw;
SET spark.sql.storeAssignmentPolicy=STRICT;
INSERT INTO trips SELECT id, day, stop, 'Oslo' FROM raw;
