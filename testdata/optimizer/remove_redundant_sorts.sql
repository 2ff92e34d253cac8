-- record: optimized
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

-- fires: RemoveRedundantSorts
SELECT * FROM range(5) ORDER BY id;

-- fires: RemoveRedundantSorts
SELECT * FROM range(5) SORT BY id;

-- does-not-fire: RemoveRedundantSorts
SELECT a FROM t ORDER BY a;
