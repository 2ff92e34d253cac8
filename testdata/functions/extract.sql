CREATE TABLE visits (day DATE, seen TIMESTAMP, note STRING, n INT) USING parquet;

SELECT extract(quarter FROM note), extract(second FROM seen) FROM visits;
SELECT date_part('DOW_ISO', day), date_part(NULL, day) FROM visits;
SELECT date_part('hours', INTERVAL 30 HOURS), date_part('h', make_interval(0, 0, 0, 0, 30));
SELECT date_part('month', INTERVAL 2 YEARS);
SELECT date_part('fortnight', day) FROM visits;
SELECT date_part('year', n) FROM visits;
