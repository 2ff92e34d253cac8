-- releases: 3.2..

CREATE TABLE visits (day DATE, seen TIMESTAMP, note STRING, n INT) USING parquet;

-- fires: SessionWindowing
SELECT session_window, count(*) FROM visits GROUP BY session_window(seen, '20 minutes');

SELECT session_window(day, note) FROM visits;
SELECT session_window(seen, n) FROM visits;

-- does-not-fire: SessionWindowing
SELECT session_window(n, '20 minutes') FROM visits;
SELECT session_window(TIMESTAMP '2021-03-07 09:00:00', '1 hour');
