-- record: optimized
-- releases: 3.4..
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

-- fires: EliminateOffsets
SELECT a FROM t OFFSET 0;

-- fires: EliminateOffsets
SELECT * FROM (SELECT a FROM t OFFSET 2) OFFSET 3;

-- fires: EliminateOffsets
SELECT * FROM range(3) OFFSET 5;

-- does-not-fire: EliminateOffsets
SELECT a FROM t OFFSET 2;
