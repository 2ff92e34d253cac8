-- releases: 4.1
CREATE TABLE orders (id INT, note STRING) USING parquet;

SELECT listagg(note) WITHIN GROUP (ORDER BY note DESC) OVER (PARTITION BY id) FROM orders;
SELECT * FROM variant_explode(input => parse_json('[1]'));
SELECT * FROM orders, LATERAL range(id);

SELECT id FROM orders ORDER BY note, 2;
SET spark.sql.prioritizeOrdinalResolutionInSort.enabled = false;
SELECT id FROM orders ORDER BY note, 2;

SET spark.sql.legacy.raiseErrorWithoutErrorClass = true;
SELECT raise_error(note) FROM orders;
