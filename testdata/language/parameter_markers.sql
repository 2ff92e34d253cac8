-- releases: 3.2 3.5 4.1
CREATE TABLE orders (id INT, note STRING) USING parquet;

-- differs: rules 3.5 4.1
SELECT id FROM orders WHERE id > :least;
-- differs: rules 3.5 4.1
SELECT id, ? FROM orders;
-- differs: rules 3.5 4.1
SELECT id FROM orders LIMIT :most;
CREATE VIEW large AS SELECT id FROM orders WHERE id > :least;
SELECT ':least', '?' FROM orders;
