CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ResolveRelations
SELECT 1 FROM default.shops;

-- does-not-fire: ResolveRelations
SELECT 1;

SELECT 1 FROM nowhere;

-- A view that has been analyzed is not gone through again, except a permanent one on 2.4.
CREATE TEMPORARY VIEW busy AS SELECT id FROM range(9) GROUP BY id HAVING count(*) > 2;
SELECT id FROM busy;
CREATE VIEW busier AS SELECT id FROM range(9) GROUP BY id HAVING count(*) > 3;
SELECT id FROM busier;
