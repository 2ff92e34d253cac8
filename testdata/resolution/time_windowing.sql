CREATE TABLE visits (day DATE, seen TIMESTAMP, note STRING, n INT) USING parquet;

-- fires: TimeWindowing
-- differs: rules 3.3
SELECT window, count(*) FROM visits GROUP BY window(seen, '1 hour');

SELECT window(note, '30 seconds', '20 seconds', '5 seconds').start FROM visits;
SELECT window(seen, 20, 10) FROM visits;

-- does-not-fire: TimeWindowing
SELECT window(seen, '1 hour', '2 hours') FROM visits;

SELECT window(seen, '1 year') FROM visits;
SELECT window(seen, note) FROM visits;
SELECT window(seen, '1 hour'), window(seen, '1 day') FROM visits;
SELECT window(note, 0) FROM visits;
