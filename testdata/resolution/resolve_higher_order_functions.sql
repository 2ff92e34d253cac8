CREATE TABLE bags (sizes ARRAY<INT>, props MAP<STRING,INT>) USING parquet;

-- fires: ResolveHigherOrderFunctions
SELECT transform(sizes, n -> n + 1) FROM bags;

-- does-not-fire: ResolveHigherOrderFunctions
SELECT sort_array(sizes) FROM bags;
