-- releases: 3.2..
CREATE TABLE orders (id INT, note STRING) USING parquet;

-- differs: rules 3.4..
SELECT id FROM orders WHERE id > :least;
-- differs: rules 3.5..
SELECT id, ? FROM orders;
-- differs: rules 3.4..
SELECT id FROM orders LIMIT :most;
-- differs: verdict 3.4
CREATE VIEW large AS SELECT id FROM orders WHERE id > :least;
SELECT ':least', '?' FROM orders;
