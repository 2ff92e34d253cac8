-- record: iceberg rehearsed
CREATE TABLE lake.db.trips (id INT NOT NULL, day DATE, stop STRUCT<zone:INT,name:STRING>)
USING iceberg;
CREATE TABLE raw (id BIGINT, day TIMESTAMP, stop STRUCT<name:STRING,zone:DOUBLE>) USING parquet;

-- fires: ResolveRowLevelCommandAssignments 3.5 4.1
-- differs: fired 3.2..3.4
UPDATE lake.db.trips SET stop.zone = 7L WHERE id = '1';

-- does-not-fire: ResolveRowLevelCommandAssignments
SELECT id FROM lake.db.trips;

UPDATE lake.db.trips SET day = '2024-02-03';
UPDATE lake.db.trips SET stop = named_struct('name', 1, 'zone', 2L);
UPDATE lake.db.trips SET stop = named_struct('a', 1, 'b', 'x');
UPDATE lake.db.trips SET stop = struct(1, 'x');
DELETE FROM lake.db.trips WHERE NULL;
INSERT INTO lake.db.trips REPLACE WHERE max(id) > 1 SELECT 1, NULL, NULL;
UPDATE lake.db.trips SET id = 1, id = 2;
UPDATE lake.db.trips t SET id = 1 WHERE EXISTS (SELECT 1 FROM raw WHERE raw.id = t.id);
UPDATE lake.db.trips SET id = 1 WHERE rand() < 0.5;
DELETE FROM lake.db.trips WHERE id IN (SELECT id FROM raw);
MERGE INTO lake.db.trips t USING raw s ON t.id = s.id WHEN NOT MATCHED THEN INSERT *;
MERGE INTO lake.db.trips t USING raw s ON t.id = s.id WHEN MATCHED THEN UPDATE SET day = s.day;
MERGE INTO lake.db.trips t USING raw s ON t.id = s.id WHEN NOT MATCHED THEN INSERT (id) VALUES (1);
MERGE INTO lake.db.trips t USING raw s ON t.id = s.id
WHEN NOT MATCHED THEN INSERT (day) VALUES (s.day);
MERGE INTO lake.db.trips t USING raw s ON t.id IN (SELECT 1) WHEN MATCHED THEN DELETE;
-- differs: verdict 3.4
MERGE INTO lake.db.trips t USING raw s ON t.id = s.id WHEN NOT MATCHED BY SOURCE THEN DELETE;

SET spark.sql.storeAssignmentPolicy=LEGACY;
UPDATE lake.db.trips SET id = 1L;
