CREATE TABLE visits (day DATE, seen TIMESTAMP, note STRING, n INT) USING parquet;

SELECT from_json(note, 'id BIGINT, tags ARRAY<STRING>', map('mode', 'FAILFAST')) FROM visits;
SELECT from_json(note, 'MAP<INT, STRING>') FROM visits;
SELECT from_json(note, schema_of_json('{"z": [1, 2.5], "a": [{"x": 1}, {"y": "b"}]}')) FROM visits;
SELECT from_json(note, schema_of_json('{"n": null, "e": {}, "big": 10000000000000000000}')) FROM visits;
SELECT from_json(note, '{"type": "array", "elementType": "long", "containsNull": false}') FROM visits;
SELECT from_json(note, 'id NUMBER PLEASE') FROM visits;
SELECT from_json(note, note) FROM visits;
SELECT from_json(note, 'DATE') FROM visits;
SELECT to_json(array(n), map('one', '1', 'two', '2', 'three', '3', 'four', '4', 'five', '5', 'six', '6', 'seven', '7', 'eight', '8', 'nine', '9')) FROM visits;
SELECT to_json(array(n), map('pretty', true)) FROM visits;
SELECT to_json(n) FROM visits;
SELECT get_json_object(note, '$.id'), json_tuple(note, 'id', 'tag') FROM visits;
SELECT json_tuple(note, n) FROM visits;
SELECT from_json(note, 'id NUMBER') FROM visits;
SELECT from_json(note, 'ARRAY<STRUCT<id: INT>>').id FROM visits;
