-- record: optimized
-- releases: 3.1 3.2
CREATE TABLE t (a INT, b INT, s STRING, d DOUBLE, f BOOLEAN, small SMALLINT, big BIGINT, price DECIMAL(7,2)) USING parquet;
CREATE TABLE u (a INT, b INT) USING parquet;
CREATE TABLE v (a INT, c INT) USING parquet;

-- fires: ReplaceDistinctWithAggregate
SELECT DISTINCT a FROM u;

-- fires: EliminateDistinct
SELECT max(DISTINCT a), count(DISTINCT a) FROM u;

-- does-not-fire: EliminateDistinct ReplaceDistinctWithAggregate RewriteDistinctAggregates RemoveLiteralFromGroupExpressions RemoveRepetitionFromGroupExpressions
SELECT count(DISTINCT a) FROM u GROUP BY b;

-- fires: RemoveLiteralFromGroupExpressions
SELECT count(*) FROM u GROUP BY 'x';

-- fires: RemoveRepetitionFromGroupExpressions
SELECT count(*) FROM u GROUP BY a + b, b + a, a, a;

-- fires: RemoveRedundantAggregates
SELECT DISTINCT a FROM (SELECT a, max(b) FROM u GROUP BY a);

-- does-not-fire: RemoveRedundantAggregates EliminateAggregateFilter
SELECT DISTINCT m FROM (SELECT max(b) FILTER (WHERE b > 0) AS m FROM u GROUP BY a);

-- fires: EliminateAggregateFilter
SELECT sum(a) FILTER (WHERE true), count(a) FILTER (WHERE false), max(a) FILTER (WHERE 1 = 0) FROM u;

-- fires: DecimalAggregates
SELECT sum(price), avg(price) FROM t;
SELECT sum(price) OVER (PARTITION BY a) AS x FROM t;

-- does-not-fire: DecimalAggregates
SELECT sum(price * price) FROM t;

-- fires: RewriteDistinctAggregates
SELECT count(DISTINCT a) FILTER (WHERE b > 0), count(*), max(b) FROM u;

-- differs: optimized 3.1
SELECT b, sum(DISTINCT a) FILTER (WHERE a > 0) FROM u GROUP BY b;
SELECT a, count(*) FROM t WHERE b > 0 GROUP BY ROLLUP (a, s);
SELECT every(f), some(f), mean(price) FROM t;
SELECT collect_list(a) FILTER (WHERE false), approx_count_distinct(a) FILTER (WHERE false) FROM u;
SELECT k, sum(z) FROM (SELECT a, 'x' AS k, 3 AS z FROM u) GROUP BY GROUPING SETS (a, k);
SELECT count(DISTINCT a) FROM (SELECT a, b FROM u GROUP BY a, b);
CREATE TABLE codes (code CHAR(3), n INT) USING parquet;
SELECT code, sum(n) FROM codes GROUP BY ROLLUP (code);
SELECT count(DISTINCT 1) FILTER (WHERE a = 1) FROM u;
