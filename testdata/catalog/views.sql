CREATE TABLE items (id INT, label STRING) USING parquet;

CREATE VIEW labelled (n, text) AS SELECT id, label FROM items;
SELECT * FROM labelled;
CREATE VIEW labelled AS SELECT 1 AS one;
CREATE VIEW narrow (n) AS SELECT id, label FROM items;
CREATE VIEW unnamed AS SELECT id + 1 FROM items;
CREATE TEMPORARY VIEW IF NOT EXISTS careful AS SELECT 1 AS one;
CREATE TEMPORARY VIEW default.qualified AS SELECT 1 AS one;

CREATE VIEW outer_view AS SELECT n FROM labelled;
ALTER VIEW labelled AS SELECT n FROM outer_view;
ALTER VIEW outer_view AS SELECT text FROM labelled;
SELECT * FROM outer_view;

-- A temporary view hides a table, and DROP TABLE takes it first.
CREATE TEMPORARY VIEW items AS SELECT 1.5 AS price;
SELECT * FROM items;
CREATE VIEW lasting AS SELECT (SELECT max(price) FROM items) AS top;
CREATE VIEW shadowed AS WITH items AS (SELECT 1 AS one) SELECT one FROM items;
DROP TABLE items;
SELECT * FROM items;

CREATE GLOBAL TEMPORARY VIEW everywhere AS SELECT 1 AS one;
SELECT one FROM global_temp.everywhere;
DROP VIEW global_temp.everywhere;
