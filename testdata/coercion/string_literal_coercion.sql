CREATE TABLE events (day DATE, at TIMESTAMP, note STRING) USING parquet;

-- fires: StringLiteralCoercion
SELECT date_add(day, '3') FROM events;

-- does-not-fire: StringLiteralCoercion
SELECT date_add(day, 3) FROM events;
