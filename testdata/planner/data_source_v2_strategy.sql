-- record: physical
-- record: iceberg
-- releases: 3.5
SET spark.sql.adaptive.enabled=false;
CREATE TABLE lake.db.events (n INT, word STRING) USING iceberg;

SELECT n FROM lake.db.events WHERE n > 2;
