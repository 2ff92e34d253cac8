CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ResolveCreateNamedStruct
SELECT struct(id, city) FROM shops;

-- fires: ResolveCreateNamedStruct
SELECT struct(s.a) FROM (SELECT named_struct('a', 1) AS s);

-- does-not-fire: ResolveCreateNamedStruct
SELECT named_struct('n', id) FROM shops;
