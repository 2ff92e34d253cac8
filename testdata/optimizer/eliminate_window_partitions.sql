-- record: optimized
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

-- fires: EliminateWindowPartitions
SELECT rank() OVER (PARTITION BY 1, a ORDER BY b) FROM t;

-- does-not-fire: EliminateWindowPartitions
SELECT rank() OVER (PARTITION BY a ORDER BY b) FROM t;
