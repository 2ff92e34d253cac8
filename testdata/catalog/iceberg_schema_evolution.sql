-- record: iceberg
-- releases: 4.0..
CREATE TABLE trips (id INT, n BIGINT, stop STRUCT<zone:INT>) USING iceberg;

-- Only what is assigned is added, and the source need not have every column.
MERGE WITH SCHEMA EVOLUTION INTO trips t USING (SELECT 1 AS id, 'Oslo' AS city, 1Y AS unused) s
ON t.id = s.id WHEN MATCHED THEN UPDATE SET city = s.city;
MERGE WITH SCHEMA EVOLUTION INTO trips t USING (SELECT 1 AS id, 9.5D AS fare) s
ON t.id = s.id WHEN NOT MATCHED THEN INSERT *;
SELECT * FROM trips;

-- The table takes wider types and new fields, also from columns that are not assigned.
-- Spark then analyzes ON again, which no longer needs its cast.
-- differs: casts 4.1
MERGE WITH SCHEMA EVOLUTION INTO trips t
USING (SELECT 1L AS id, 2L AS n, named_struct('zone', 1, 'name', 'x') AS stop) s
ON t.id = s.id WHEN MATCHED THEN UPDATE SET n = s.n;
SELECT * FROM trips;

MERGE WITH SCHEMA EVOLUTION INTO trips t USING (SELECT 1L AS id, NULL AS n) s
ON t.id = s.id WHEN MATCHED THEN UPDATE SET *;
MERGE WITH SCHEMA EVOLUTION INTO trips t USING (SELECT 1L AS id, 2 AS seats) s
ON t.id = s.id WHEN MATCHED THEN UPDATE SET seats = 1;
MERGE WITH SCHEMA EVOLUTION INTO trips t USING (SELECT '1' AS id, 2 AS seats) s
ON t.id = s.id WHEN MATCHED THEN DELETE;
MERGE WITH SCHEMA EVOLUTION INTO trips t USING (SELECT '1' AS id) s
ON t.id = s.id WHEN MATCHED THEN UPDATE SET n = 1;
MERGE WITH SCHEMA EVOLUTION INTO trips t USING (SELECT '1' AS id, 2L AS n) s
ON t.id = s.id WHEN NOT MATCHED THEN INSERT (n) VALUES (s.n);
SELECT * FROM trips;
