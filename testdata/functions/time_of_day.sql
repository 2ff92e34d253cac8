-- releases: 4.0..

CREATE TABLE visits (day DATE, seen TIMESTAMP, note STRING, n INT) USING parquet;

SELECT current_time(2 + 1);
-- differs: verdict 4.3
SELECT current_time(7);
SELECT make_time(n, 0, 0) FROM visits;
SELECT minute(TIME '08:15:00');
SELECT TIME '08:15:00' - TIME '07:00:00';
SELECT current_time(n) FROM visits;
SELECT TIME '08:15:00' IS NULL;
SELECT TIME '08:15:00' + NULL;
