-- record: delta
-- releases: 3.2..
CREATE TABLE trips (id INT, stop STRUCT<zone:INT>) USING delta;
INSERT INTO trips SELECT 1, NULL, 'Oslo' AS city;

SET spark.databricks.delta.schema.autoMerge.enabled=true;
-- differs: plan 4.2
INSERT INTO trips SELECT 1, named_struct('zone', 1L, 'name', 'x'), 'Oslo' AS city;
SELECT * FROM trips;

MERGE INTO trips t USING (SELECT 2L AS id, 9.5D AS fare) s ON t.id = s.id
WHEN NOT MATCHED THEN INSERT *;
SELECT * FROM trips;

MERGE INTO trips t USING (SELECT 2 AS id, 1 AS seats, 2 AS unused) s ON t.id = s.id
WHEN MATCHED THEN UPDATE SET seats = s.seats;
SELECT * FROM trips;

SET spark.databricks.delta.schema.autoMerge.enabled=false;
MERGE WITH SCHEMA EVOLUTION INTO trips t USING (SELECT 3 AS id, true AS paid) s ON t.id = s.id
WHEN NOT MATCHED THEN INSERT *;
SELECT * FROM trips;

CREATE OR REPLACE TABLE trips USING delta AS SELECT id, array(1) AS zones FROM trips;
SELECT * FROM trips;
REPLACE TABLE nothing (id INT) USING delta;
