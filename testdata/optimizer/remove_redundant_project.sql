-- record: optimized
-- releases: 2.4
CREATE TABLE t (a INT, b BIGINT) USING parquet;
CREATE TEMPORARY VIEW one AS SELECT 1;

-- fires: RemoveRedundantProject
SELECT max(2) FROM one;

-- does-not-fire: RemoveRedundantProject
SELECT a FROM t;
