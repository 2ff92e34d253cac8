CREATE TABLE bags (sizes ARRAY<INT>, props MAP<STRING,INT>) USING parquet;

-- fires: ResolveLambdaVariables
SELECT filter(sizes, n -> n > size(props)) FROM bags;

-- does-not-fire: ResolveLambdaVariables
SELECT size(props) FROM bags;

SELECT transform(array(1), x -> (SELECT 1)) AS a;
SELECT transform((SELECT array(1)), x -> x) AS a;
