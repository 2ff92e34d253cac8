-- record: optimized
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

-- fires: OptimizeOneRowPlan
SELECT max(a) AS top FROM t ORDER BY top;

-- fires: OptimizeOneRowPlan
SELECT DISTINCT a FROM (SELECT a FROM t LIMIT 1) o;

-- does-not-fire: OptimizeOneRowPlan
SELECT a FROM t ORDER BY a;
