-- record: delta rehearsed
CREATE TABLE trips (id INT, day DATE, stop STRUCT<zone:INT,name:STRING>, tags ARRAY<STRUCT<n:INT>>)
USING delta;

-- fires: PreprocessTableUpdate
UPDATE trips SET day = '2024-02-03', stop.zone = 7L WHERE id = '1';

-- does-not-fire: PreprocessTableUpdate
SELECT id FROM trips;

-- differs: casts 4.2
UPDATE trips t SET t.stop = named_struct('name', 1, 'zone', '2');
UPDATE trips SET stop = named_struct('a', 1, 'b', 'x');
-- Delta 1.0 casts the array whole.
-- differs: casts 3.0 3.1
UPDATE trips SET tags = array(named_struct('n', 1.5D));
UPDATE trips SET tags.n = 1;
UPDATE trips SET stop = NULL, stop.zone = 1;
UPDATE trips SET id = 1, ID = 2;
UPDATE trips SET day = 1;
UPDATE trips SET nothing = 1;
UPDATE trips SET id = max(id);
UPDATE trips SET id = 1 WHERE id IN (SELECT 1);
DELETE FROM trips WHERE day < '2024-01-01';
DELETE FROM trips WHERE EXISTS (SELECT 1);
DELETE FROM trips;
