-- record: optimized
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

-- fires: RemoveRedundantProject
SELECT a FROM t WHERE a IN (SELECT a FROM u);

-- fires: RemoveRedundantProject
SELECT * FROM (SELECT a AS a, b, s, x FROM t) p;

-- does-not-fire: RemoveRedundantProject
SELECT a FROM t;
