CREATE TABLE t (n INT, name STRING, day DATE, tags MAP<STRING,INT>) USING parquet;

-- Unknown columns.
SELECT name FROM t;
SELECT nmae FROM t;
SELECT name;
SELECT max(n) FROM t GROUP BY first_typo + second_typo;

-- Windows.
SELECT count(n) OVER (PARTITION BY name) AS c FROM t;
SELECT count(DISTINCT n) OVER (PARTITION BY name) FROM t;
SELECT upper(name) OVER (PARTITION BY n) FROM t;
-- differs: verdict 2.4 3.0
-- differs: position 3.4..
SELECT row_number() FROM t;

-- Functions that need a certain place or argument.
SELECT grouping(n) FROM t GROUP BY n;
SELECT transform(n, x -> x) FROM t;
