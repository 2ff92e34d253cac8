-- releases: 3.5..
CREATE TABLE orders (id INT, `unit price` INT) USING parquet;

-- differs: rules
SELECT IDENTIFIER(7) FROM orders;
-- differs: rules
SELECT IDENTIFIER(CAST(NULL AS STRING)) FROM orders;
-- differs: rules
SELECT IDENTIFIER(uuid()) FROM orders;
-- differs: rules position
SELECT IDENTIFIER('unit price') FROM orders;
-- differs: rules
SELECT * FROM IDENTIFIER(7);
-- differs: rules
SELECT IDENTIFIER(nothing);
