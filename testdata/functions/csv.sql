-- releases: 3.0..

CREATE TABLE visits (day DATE, seen TIMESTAMP, note STRING, n INT) USING parquet;

SELECT from_csv(note, 'id INT, name STRING', map('sep', '|')), to_csv(struct(n, day)) FROM visits;
SELECT from_csv(note, schema_of_csv('7,"a,b",2.5,,TRUE,9000000000,2021-03-07,2021-03-07T09:00:00')) FROM visits;
SELECT from_csv(note, 'ARRAY<INT>') FROM visits;
SELECT to_csv(n) FROM visits;
SELECT schema_of_csv(note) FROM visits;
