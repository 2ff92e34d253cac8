-- releases: 4.0..
CREATE TABLE orders (id INT, note STRING) USING parquet;

SELECT listagg(note) WITHIN GROUP (ORDER BY note DESC) OVER (PARTITION BY id) FROM orders;
SELECT * FROM variant_explode(input => parse_json('[1]'));
SELECT * FROM orders, LATERAL range(id);

SELECT id FROM orders ORDER BY note, 2;
SET spark.sql.prioritizeOrdinalResolutionInSort.enabled = false;
SELECT id FROM orders ORDER BY note, 2;

SET spark.sql.legacy.raiseErrorWithoutErrorClass = true;
SELECT raise_error(note) FROM orders;

SELECT struct(id AS key) AS whole, whole AS copy FROM orders GROUP BY whole;
SELECT map(note, id)[note], (SELECT max(array(o.id)[id]) FROM orders) FROM orders o;
CREATE FUNCTION default.above(least INT) RETURNS TABLE RETURN SELECT id FROM orders WHERE id > least;
-- differs: rules 4.2..
SELECT * FROM spark_catalog.default.above(3);
-- differs: rules
SELECT id FROM orders WHERE (SELECT max(id) FROM orders) BETWEEN 1 AND 5;
