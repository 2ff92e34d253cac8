CREATE TABLE t (n INT, name STRING) USING parquet;

-- Some releases take FROM without SELECT as a query.
FROM t;
FROM t WHERE n > 0;
FROM t ORDER BY n LIMIT 1;
FROM t UNION ALL FROM t;
SELECT name FROM (FROM t) WHERE n IN (FROM range(2));
FROM t SELECT n;
