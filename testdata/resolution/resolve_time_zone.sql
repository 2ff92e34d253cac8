CREATE TABLE events (day DATE, at TIMESTAMP, note STRING) USING parquet;

-- fires: ResolveTimeZone
SELECT CAST(at AS DATE) FROM events;

-- does-not-fire: ResolveTimeZone
SELECT at FROM events;
