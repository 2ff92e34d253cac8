CREATE TABLE bags (sizes ARRAY<INT>, props MAP<STRING,INT>) USING parquet;

-- fires: ResolveGenerate
SELECT k, v FROM bags LATERAL VIEW OUTER explode(props) p AS k, v;

-- does-not-fire: ResolveGenerate
SELECT sizes FROM bags;

SELECT 1 FROM bags LATERAL VIEW explode(sizes) s AS one, two;
