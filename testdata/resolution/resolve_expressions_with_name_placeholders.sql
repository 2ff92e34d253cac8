CREATE TABLE bags (sizes ARRAY<INT>, props MAP<STRING,INT>) USING parquet;

-- fires: ResolveExpressionsWithNamePlaceholders
-- differs: rules 2.4 3.1
SELECT struct(s.a AS first, s.a + 1 AS second).second FROM (SELECT named_struct('a', 1) AS s);

-- does-not-fire: ResolveExpressionsWithNamePlaceholders
SELECT named_struct('n', sizes) FROM bags;
