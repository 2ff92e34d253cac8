-- record: optimized
-- releases: 3.4..

-- fires: FinishAnalysis
SELECT * FROM VALUES (1, current_schema()), (2, 'b') AS v(n, s);

-- does-not-fire: FinishAnalysis
SELECT 1;
