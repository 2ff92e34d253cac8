-- releases: 3.3..

CREATE TABLE visits (day DATE, seen TIMESTAMP, note STRING, n INT) USING parquet;

-- fires: ResolveWindowTime
SELECT window_time(window) FROM (SELECT window(seen, '1 hour') FROM visits);

-- differs: rules 3.3
SELECT window(window, '1 day') FROM (SELECT window(seen, '1 hour') FROM visits);
SELECT window_time(struct(seen, seen)) FROM visits;

-- does-not-fire: ResolveWindowTime
SELECT window_time(seen) FROM visits;
