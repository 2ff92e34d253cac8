CREATE TABLE bags (sizes ARRAY<INT>, props MAP<STRING,INT>) USING parquet;

-- fires: ResolveExpressionsWithNamePlaceholders
SELECT struct(s.a AS first, s.a + 1 AS second).second FROM (SELECT named_struct('a', 1) AS s);

-- does-not-fire: ResolveExpressionsWithNamePlaceholders
SELECT named_struct('n', sizes) FROM bags;
