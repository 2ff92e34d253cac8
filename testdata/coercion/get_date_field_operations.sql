CREATE TABLE events (day DATE, at TIMESTAMP, note STRING) USING parquet;

SET spark.sql.ansi.enabled=true;

-- fires: GetDateFieldOperations
SELECT year(at) FROM events;

-- does-not-fire: GetDateFieldOperations
SELECT year(day) FROM events;
