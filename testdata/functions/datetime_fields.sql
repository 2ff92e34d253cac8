CREATE TABLE visits (day DATE, seen TIMESTAMP, note STRING, n INT) USING parquet;

SELECT year(note), day(day), weekday(day), hour(day), second(note) FROM visits;
SELECT month(seen) FROM visits;
SELECT minute(n) FROM visits;
SELECT hour(seen, 'ignored') FROM visits;
SELECT dayname(day), monthname(note) FROM visits;
SET spark.sql.timestampType=TIMESTAMP_NTZ;
SELECT hour(note), minute(day) FROM visits;
SET spark.sql.ansi.enabled=true;
SELECT hour('2021-03-07 09:00:00');
