-- releases: 3.5 4.1

CREATE TABLE visits (day DATE, seen TIMESTAMP, note STRING, n INT) USING parquet;

-- fires: ResolveWindowTime
SELECT window_time(window) FROM (SELECT window(seen, '1 hour') FROM visits);

SELECT window(window, '1 day') FROM (SELECT window(seen, '1 hour') FROM visits);
SELECT window_time(struct(seen, seen)) FROM visits;

-- does-not-fire: ResolveWindowTime
SELECT window_time(seen) FROM visits;
