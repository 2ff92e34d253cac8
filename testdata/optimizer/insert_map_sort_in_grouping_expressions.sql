-- record: optimized
-- releases: 4.0..
CREATE TABLE r (m MAP<STRING, INT>) USING parquet;

-- fires: FinishAnalysis
SELECT m, count(*) FROM r GROUP BY m;

-- does-not-fire: FinishAnalysis
SELECT 1;
