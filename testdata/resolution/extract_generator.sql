CREATE TABLE bags (sizes ARRAY<INT>, props MAP<STRING,INT>) USING parquet;

-- fires: ExtractGenerator
SELECT explode(sizes) AS n, props FROM bags;

-- does-not-fire: ExtractGenerator
SELECT size(sizes) FROM bags;

SELECT 1 + explode(sizes) FROM bags;
