CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: RemoveAllHints
SELECT /*+ UNHEARD_OF(shops) */ id FROM shops;

-- does-not-fire: RemoveAllHints
SELECT /*+ BROADCAST(shops) */ id FROM shops;
