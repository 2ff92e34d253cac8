CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ResolveCoalesceHints
SELECT /*+ COALESCE(2) */ city FROM shops;

-- fires: ResolveCoalesceHints
SELECT /*+ REPARTITION(3) */ city FROM shops;

-- does-not-fire: ResolveCoalesceHints
SELECT /*+ BROADCAST(shops) */ city FROM shops;
