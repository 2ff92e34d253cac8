-- releases: 4.0..

CREATE TABLE visits (day DATE, seen TIMESTAMP, note STRING, n INT) USING parquet;

SELECT to_avro(struct(n)) FROM visits;
SELECT from_avro(note, note) FROM visits;
SELECT from_protobuf(note, 'Visit', map('mode', 'FAILFAST')) FROM visits;
SELECT to_protobuf(n, 'Visit') FROM visits;
