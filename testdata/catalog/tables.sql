CREATE TABLE items (id INT, label STRING, shelf INT) USING parquet PARTITIONED BY (shelf, id);
SELECT * FROM items;

CREATE TABLE items (other INT) USING parquet;
CREATE TABLE IF NOT EXISTS items (other INT) USING parquet;
ALTER TABLE items ADD COLUMNS (weight DOUBLE);
SELECT * FROM ITEMS;

CREATE TABLE twice (id INT, ID INT) USING parquet;
CREATE TABLE all_keys (id INT) USING parquet PARTITIONED BY (id);
CREATE TABLE no_key (id INT) USING parquet PARTITIONED BY (shelf);
CREATE TABLE list_key (id INT, tags ARRAY<INT>) USING parquet PARTITIONED BY (tags);
CREATE TABLE spaced (`unit price` INT) USING parquet;
CREATE TABLE fields (box STRUCT<w: INT, W: INT>) USING parquet;
CREATE TABLE flat (tags ARRAY<INT>) USING csv;
CREATE TABLE listed (id INT) USING parquet AS SELECT 1 AS id;
CREATE OR REPLACE TABLE items (id INT) USING parquet;

CREATE TABLE unnamed USING parquet AS SELECT 1 + 1;
CREATE TABLE made USING orc PARTITIONED BY (id) AS SELECT 1 AS id, array(2L) AS sizes;
SELECT *, sizes[0] FROM made;

CREATE TABLE twin LIKE made;
ALTER TABLE twin RENAME TO sibling;
SELECT * FROM sibling;
DROP TABLE sibling;
SELECT * FROM sibling;

ALTER TABLE items DROP COLUMN weight;
ALTER TABLE items CHANGE COLUMN label label INT;
ALTER TABLE absent ADD COLUMNS (id INT);
DROP TABLE absent;
DROP TABLE IF EXISTS absent;
DROP VIEW items;
