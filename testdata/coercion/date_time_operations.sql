CREATE TABLE events (day DATE, at TIMESTAMP, note STRING) USING parquet;

-- fires: DateTimeOperations
SELECT date_add(at, 1), date_sub(note, 2) FROM events;

-- does-not-fire: DateTimeOperations
SELECT date_add(day, 1) FROM events;

SELECT at - day, day - at FROM events;
