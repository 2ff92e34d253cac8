-- record: optimized
CREATE TABLE r (items ARRAY<STRUCT<name: STRING, n: INT>>) USING parquet;

-- fires: GenerateOptimization
SELECT count(*) FROM r LATERAL VIEW explode(items) e AS item;

-- does-not-fire: GenerateOptimization
SELECT item FROM r LATERAL VIEW explode(items) e AS item;
