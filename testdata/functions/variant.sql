-- releases: 4.0..

CREATE TABLE visits (day DATE, seen TIMESTAMP, note STRING, n INT) USING parquet;

SELECT variant_get(parse_json(note), '$.id', 'INT'), try_variant_get(try_parse_json('1'), '$') FROM visits;
SELECT is_variant_null(NULL), schema_of_variant(to_variant_object(array(n))) FROM visits;
SELECT schema_of_variant_agg(parse_json(note)) FROM visits;
SELECT variant_get(parse_json(note), '$', 'MAP<INT, INT>') FROM visits;
SELECT to_variant_object(n) FROM visits;
SELECT * FROM variant_explode(parse_json('{"id": 1}'));
SELECT * FROM variant_explode_outer(parse_json('[]'));
