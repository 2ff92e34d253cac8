-- record: rows
-- releases: 3.1..
CREATE TABLE trips (km INT, stops ARRAY<STRING>, zone INT) USING parquet PARTITIONED BY (zone);
INSERT INTO trips VALUES (5, array('north'), 1), (8, array('south'), 2);
CREATE TABLE rides (km INT, stops ARRAY<STRING>, info STRING, zone INT) USING parquet;
INSERT INTO rides VALUES (3, array('north'), '{"by":"bike"}', 1), (4, array('east'), '{}', 2);
CREATE TABLE zones (id INT, city STRING) USING parquet;
INSERT INTO zones VALUES (1, 'Oslo'), (2, 'Bergen');
CREATE TEMPORARY VIEW journeys AS SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE exists(stops, s -> s = 'north');

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
-- upgrade: 3.2 3.5 may-fail pruning-outside-codegen
SELECT /*+ BROADCAST(z) */ km FROM journeys j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
SELECT km FROM journeys j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- no-finding: pruning-outside-codegen
SELECT /*+ MERGE(z) */ km FROM journeys j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- no-finding: pruning-outside-codegen
SELECT /*+ SHUFFLE_HASH(z) */ km FROM journeys j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- no-finding: pruning-outside-codegen
SELECT /*+ BROADCAST(j) */ km FROM journeys j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- no-finding: pruning-outside-codegen
SELECT /*+ BROADCAST(z) */ km FROM journeys j JOIN zones z ON j.zone = z.id;

-- finding: pruning-outside-codegen 3.5 4.1
-- no-finding: pruning-outside-codegen 3.1 3.2
SELECT /*+ BROADCAST(z) */ km FROM journeys j JOIN zones z ON j.zone = z.id WHERE city RLIKE '^O';

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
SELECT /*+ BROADCAST(z) */ km FROM journeys j JOIN zones z ON j.zone = z.id WHERE city LIKE ANY ('_slo', '_x');

-- no-finding: pruning-outside-codegen
SELECT /*+ BROADCAST(z) */ km FROM journeys j JOIN zones z ON j.zone = z.id WHERE city IS NOT NULL;

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
SELECT /*+ BROADCAST(z) */ km FROM journeys j JOIN zones z ON j.zone = z.id WHERE j.zone < 5;

-- finding: pruning-outside-codegen 3.1
-- no-finding: pruning-outside-codegen 3.2 3.5 4.1
SELECT /*+ BROADCAST(z) */ km FROM journeys j JOIN zones z ON j.zone = z.id WHERE j.zone = 1;

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
SELECT /*+ BROADCAST(z) */ km FROM journeys j JOIN zones z ON j.zone = z.id WHERE j.zone IN (1, 3);

-- no-finding: pruning-outside-codegen
SELECT /*+ BROADCAST(z) */ km FROM journeys j JOIN zones z ON j.zone <=> z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1
-- no-finding: pruning-outside-codegen 3.2 3.5 4.1
SELECT /*+ BROADCAST(z) */ km FROM journeys j JOIN zones z ON j.zone + 1 = z.id + 1 WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1
-- no-finding: pruning-outside-codegen 3.2 3.5 4.1
SELECT /*+ BROADCAST(z) */ km FROM journeys j JOIN zones z ON j.zone = CAST(z.id AS BIGINT) WHERE city = 'Oslo';

-- no-finding: pruning-outside-codegen
SELECT /*+ BROADCAST(z) */ km FROM journeys j LEFT SEMI JOIN zones z ON j.zone = z.id AND city = 'Oslo';

-- no-finding: pruning-outside-codegen
SELECT /*+ BROADCAST(z) */ km FROM journeys j LEFT JOIN zones z ON j.zone = z.id AND city = 'Oslo';

-- no-finding: pruning-outside-codegen
SELECT /*+ BROADCAST(z) */ km FROM journeys j RIGHT JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- no-finding: pruning-outside-codegen
SELECT /*+ BROADCAST(z) */ km FROM journeys j CROSS JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- no-finding: pruning-outside-codegen
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE km > 0) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1 3.5
-- no-finding: pruning-outside-codegen 3.2 4.1
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE get_json_object(info, '$.by') = 'bike') j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE from_json(info, 'by STRING').by = 'bike') j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1
-- no-finding: pruning-outside-codegen 3.2 3.5 4.1
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE to_csv(struct(km)) = '3') j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1 3.5
-- no-finding: pruning-outside-codegen 3.2 4.1
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE from_csv(info, 'a STRING').a > '') j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1 3.5
-- no-finding: pruning-outside-codegen 3.2 4.1
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE parse_url(concat('http://h/', km), 'HOST') = 'h') j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1 3.5
-- no-finding: pruning-outside-codegen 3.2 4.1
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE json_array_length(info) IS NULL) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE size(array_sort(stops)) > 0) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE exists(array(1), x -> x > 0)) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- no-finding: pruning-outside-codegen
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE to_json(array(1)) = '[1]' AND km > 0) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- no-finding: pruning-outside-codegen
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE exists(stops, s -> s = 'north') AND rand(7) < 0.99) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.5 4.1
-- no-finding: pruning-outside-codegen 3.1 3.2
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE exists(stops, s -> s = 'north') AND rand(7) < 1) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1
-- no-finding: pruning-outside-codegen 3.2 3.5 4.1
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE exists(stops, s -> s = 'north') AND zone = 1) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1
-- no-finding: pruning-outside-codegen 3.2 3.5 4.1
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, 1 AS zone FROM rides UNION ALL SELECT km, zone FROM rides WHERE exists(stops, s -> s = 'north')) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1
-- no-finding: pruning-outside-codegen 3.2 3.5 4.1
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, 1 FROM rides WHERE exists(stops, s -> s = 'north')) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- no-finding: pruning-outside-codegen
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM rides UNION ALL SELECT km, zone FROM rides WHERE exists(stops, s -> s = 'north')) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, zone + 0 FROM rides WHERE exists(stops, s -> s = 'north')) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, 2 AS zone FROM rides UNION ALL SELECT km, zone FROM trips UNION ALL SELECT km, zone FROM rides WHERE exists(stops, s -> s = 'north')) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- no-finding: pruning-outside-codegen
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips WHERE exists(stops, s -> s = 'north')) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
SELECT /*+ BROADCAST(z) */ km FROM (SELECT km, zone FROM trips UNION ALL SELECT km, km - 4 FROM trips WHERE exists(stops, s -> s = 'north')) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
SELECT /*+ BROADCAST(z) */ km FROM (SELECT DISTINCT * FROM journeys) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- no-finding: pruning-outside-codegen
SELECT /*+ BROADCAST(z) */ km FROM (SELECT * FROM journeys LIMIT 9) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
SELECT /*+ BROADCAST(z) */ km FROM (SELECT *, rank() OVER (PARTITION BY zone ORDER BY km) AS r FROM journeys) j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo' AND r = 1;

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
SELECT (SELECT /*+ BROADCAST(z) */ max(km) FROM journeys j JOIN zones z ON j.zone = z.id WHERE city = 'Oslo');

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
WITH oslo AS (SELECT id FROM zones WHERE city = 'Oslo') SELECT km FROM oslo JOIN journeys ON id = zone;

-- no-finding: pruning-outside-codegen
SELECT km FROM journeys WHERE zone IN (SELECT id FROM zones WHERE city = 'Oslo');

-- no-finding: pruning-outside-codegen
SELECT km FROM journeys WHERE EXISTS (SELECT 1 FROM zones WHERE city = 'Oslo' AND id = zone);

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
SELECT /*+ BROADCAST(z) */ j.km FROM journeys j JOIN rides r ON j.km = r.km JOIN zones z ON j.zone = z.id WHERE city = 'Oslo';

-- finding: pruning-outside-codegen 3.1 3.5 4.1
-- no-finding: pruning-outside-codegen 3.2
SELECT /*+ BROADCAST(z) */ j.km FROM journeys j JOIN trips z ON j.zone = z.zone WHERE z.km = 5;

-- no-finding: pruning-outside-codegen
SELECT /*+ BROADCAST(j) */ id FROM zones z LEFT SEMI JOIN journeys j ON j.zone = z.id WHERE city = 'Oslo';
