-- record: rows
-- releases: 3.1..
CREATE TABLE trips (km INT, stops ARRAY<STRING>, zone INT) USING parquet PARTITIONED BY (zone);
INSERT INTO trips VALUES (5, array('north'), 1), (8, array('south'), 2);
CREATE TABLE rides (km INT, stops ARRAY<STRING>, info STRING, zone INT) USING parquet;
INSERT INTO rides VALUES (3, array('north'), '{"by":"bike"}', 1), (4, array('east'), '{}', 2);
CREATE TABLE zones (id INT, city STRING) USING parquet;
INSERT INTO zones VALUES (1, 'Oslo'), (2, 'Bergen');

-- Once `2 > rand(7)` is gone, a pruning filter can pass the WHERE.
-- finding: pruning-outside-codegen 3.5 4.1
-- no-finding: pruning-outside-codegen 3.1 3.2
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE exists(stops, s -> s = 'north') AND 2 > rand(7)) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- no-finding: pruning-outside-codegen
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE exists(stops, s -> s = 'north') AND rand(7) < 0.999) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';
