-- record: optimized
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

-- fires: RewriteWithExpression
SELECT nullif(a + 1, 0) FROM t;

-- fires: RewriteWithExpression
SELECT a FROM t WHERE b * 2 BETWEEN 1 AND 9;

-- does-not-fire: RewriteWithExpression
SELECT a FROM t;
