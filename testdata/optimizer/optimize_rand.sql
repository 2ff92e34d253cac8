-- record: optimized
-- releases: 3.4..
CREATE TABLE t (a INT) USING parquet;

-- fires: OptimizeRand
SELECT a FROM t WHERE 2 > rand(7);

-- does-not-fire: OptimizeRand
SELECT a FROM t WHERE rand(7) < 0.999;
