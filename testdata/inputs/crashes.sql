-- Statements that once ended the program. Each needs only this table.
CREATE TABLE t (n INT, name STRING, day DATE, price DECIMAL(10,2), ids ARRAY<INT>) USING parquet;

-- A hazard read an argument that the call does not have.
SELECT encode('a', 1), decode(name, 'utf-8') FROM t;
SELECT decode(n, 1, 'a', 'b') FROM t;

-- A row of VALUES that is not computed has no items.
SELECT * FROM VALUES (current_timestamp(), 1);

-- Some releases let an argument of any type through, and its value was taken for a string.
SELECT regexp_replace((1, 2), 'x*', (3, 4));

-- The target of the INSERT is a view, and no table.
CREATE TEMPORARY VIEW over_path (n INT) USING delta OPTIONS (path '/x');
INSERT INTO over_path SELECT 1;

-- The source has no column to insert.
CREATE TABLE merged (n INT) USING delta;
MERGE INTO merged USING (SELECT * EXCEPT (id) FROM range(1)) s ON true WHEN NOT MATCHED THEN INSERT *;

-- The key is not written as a name.
CREATE TABLE clustered (a INT) USING delta CLUSTER BY (IDENTIFIER('a'));

-- A lateral alias is read like a struct, and is a map.
SELECT map(1, 2) AS m, m.a;

-- The window is defined by itself.
SELECT sum(id) OVER w FROM range(3) WINDOW w AS (ORDER BY sum(id) OVER w);
