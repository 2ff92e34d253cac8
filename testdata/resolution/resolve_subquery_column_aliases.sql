CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ResolveSubqueryColumnAliases
SELECT n FROM (SELECT id, city FROM shops) s(n, c);

-- does-not-fire: ResolveSubqueryColumnAliases
SELECT id FROM (SELECT id, city FROM shops) s;

SELECT n FROM (SELECT id, city FROM shops) s(n);
