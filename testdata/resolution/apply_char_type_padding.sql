CREATE TABLE lands (iso CHAR(3), name VARCHAR(9)) USING parquet;

-- fires: ApplyCharTypePadding
SELECT iso = 'de' FROM lands;

-- does-not-fire: ApplyCharTypePadding
SELECT name = 'de' FROM (SELECT 'x' AS name);
