-- releases: 3.5..
CREATE TABLE orders (id INT) USING parquet;

-- 3.5 reads a view's query only up to a set operator that could be an alias.
CREATE TEMPORARY VIEW cut AS SELECT 1 AS n UNION SELECT 2 EXCEPT SELECT 3;
SELECT * FROM cut;
CREATE TEMPORARY VIEW renamed AS SELECT 1 UNION SELECT 2;
SELECT * FROM renamed;
CREATE TEMPORARY VIEW with_all AS SELECT 1 UNION ALL SELECT 2;
SELECT * FROM with_all;
CREATE TEMPORARY VIEW with_from AS SELECT 1 UNION SELECT id FROM orders;
SELECT * FROM with_from;
