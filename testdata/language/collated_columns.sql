-- releases: 4.0..
CREATE TABLE towns (name STRING COLLATE UTF8_LCASE DEFAULT 'none', code CHAR(3), size INT,
  info STRUCT<mayor: STRING COLLATE UNICODE, parts: ARRAY<STRING COLLATE UNICODE>>) USING parquet;
CREATE TABLE rivers (name STRING COLLATE UTF8_LCASE, source STRING) USING csv;

-- differs: plan 4.2..
INSERT INTO towns (size) VALUES (1);
INSERT INTO towns VALUES ('a', 'b' COLLATE de, 1, named_struct('mayor', 'm', 'parts', array('p')));
INSERT INTO rivers SELECT code, name FROM towns;
SELECT * FROM towns JOIN rivers USING (name);
SELECT towns.name FROM towns JOIN rivers ON towns.name = source;
SELECT code = 'a' COLLATE de, code IN ('a', 'b'), info.mayor = 'x', info.parts[0] || 'y' FROM towns;
SELECT name, count(DISTINCT info.mayor), mode(name) FROM towns GROUP BY ROLLUP(name) HAVING name > 'a' ORDER BY name;
SELECT rank() OVER (PARTITION BY name ORDER BY info.mayor), listagg(name, ',') OVER () FROM towns;
SELECT part = 'p' FROM towns LATERAL VIEW explode(info.parts) AS part;
SELECT filter(info.parts, p -> p = 'x'), transform(info.parts, p -> upper(p)) FROM towns;
SELECT from_json(source, 'word STRING COLLATE de').word = 'a', to_json(info), CAST(info AS STRING) FROM towns, rivers;
SELECT * FROM (SELECT name, size FROM towns) PIVOT (sum(size) FOR name IN ('a', 'b'));
SELECT * FROM rivers UNPIVOT (word FOR kind IN (name, source));
SELECT * FROM VALUES ('a' COLLATE de), ('b' COLLATE de) AS t(word);
SELECT * FROM VALUES ('a' COLLATE de), ('b') AS t(word);
SELECT name FROM towns UNION ALL SELECT 'other';
SELECT CASE name WHEN 'a' THEN name ELSE NULL END, decode(size, 1, name, 'x') FROM towns;
SELECT element_at(map(name, 1), 'a'), array_position(info.parts, 'a'), array_insert(info.parts, 1, 'a') FROM towns;
SELECT name ILIKE 'a%', name LIKE ANY ('a%', 'b%'), name RLIKE 'a' FROM towns;
SELECT lag(size, 1, length(collation(name))) OVER (ORDER BY size) FROM towns;

DECLARE wanted STRING COLLATE UTF8_LCASE DEFAULT 'a';
SELECT size FROM towns WHERE name = wanted;
CREATE TEMPORARY FUNCTION same(a STRING COLLATE de, b STRING) RETURN a = b COLLATE de;
SELECT same(name, source) FROM rivers;
