-- record: optimized
-- releases: 3.1 3.2
CREATE TABLE t (a INT, b INT, s STRING, d DOUBLE, f BOOLEAN, small SMALLINT, big BIGINT, price DECIMAL(7,2)) USING parquet;
CREATE TABLE u (a INT, b INT) USING parquet;
CREATE TABLE v (a INT, c INT) USING parquet;
CREATE TABLE n (k INT, p STRUCT<x: INT, y: STRUCT<i: INT, j: INT>>, ps ARRAY<STRUCT<x: INT, y: INT>>, xs ARRAY<INT>) USING parquet;

-- fires: SimplifyCaseConversionExpressions CombineConcats
SELECT upper(lower(s)), s || '-' || s FROM t;

-- does-not-fire: SimplifyCaseConversionExpressions CombineConcats SimplifyExtractValueOps
SELECT upper(s), s || s FROM t;

-- fires: SimplifyExtractValueOps
SELECT named_struct('x', a).x, array(a, b)[1], array(a)[5], map(1, a, 2, b)[b] FROM u;

-- fires: OptimizeJsonExprs OptimizeCsvJsonExprs
SELECT from_json(s, 'x INT, y INT').y FROM t;

-- does-not-fire: OptimizeJsonExprs OptimizeCsvJsonExprs
SELECT from_json(s, 'x INT, y INT') FROM t;

-- fires: SchemaPruning
SELECT p.y.i FROM n WHERE k > 0 AND p.x > 1 AND k < 9;

-- does-not-fire: SchemaPruning
SELECT p FROM n WHERE p.x > 1;
SELECT p.y.i FROM (SELECT * FROM n LIMIT 5);

-- fires: InferFiltersFromGenerate
SELECT k, x FROM n LATERAL VIEW explode(xs) e AS x;

-- does-not-fire: InferFiltersFromGenerate
SELECT k, x FROM n LATERAL VIEW OUTER explode(xs) e AS x;
SELECT q.x FROM n LATERAL VIEW explode(ps) e AS q;

-- fires: NormalizeFloatingNumbers
SELECT x.a FROM t x JOIN t y ON x.d = y.d AND x.a < y.a;
SELECT x.a FROM t x JOIN t y ON x.d <=> y.d;
SELECT sum(a) OVER (PARTITION BY d, array(d), struct(d, a)) FROM t;

-- does-not-fire: NormalizeFloatingNumbers
SELECT x.a FROM t x JOIN t y ON x.d < y.d;
