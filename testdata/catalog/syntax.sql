CREATE TABLE items (id INT, box STRUCT<w: INT>, unique BOOLEAN, primary INT) USING parquet;
CREATE TABLE required (id INT NOT NULL) USING parquet;
CREATE TABLE typed_key (id INT) USING parquet PARTITIONED BY (shelf STRING);
CREATE TABLE by_day (id INT, at TIMESTAMP) USING parquet PARTITIONED BY (days(at));
CREATE TABLE keyed (id INT, PRIMARY KEY (id)) USING parquet;
CREATE TABLE two_formats (id INT) USING parquet STORED AS orc;
CREATE OR REPLACE TEMPORARY VIEW files (id INT) USING csv;
CREATE OR REPLACE TEMPORARY VIEW files (label STRING) USING csv;
SELECT * FROM files;

ALTER TABLE items ADD COLUMN weight DOUBLE;
ALTER TABLE items RENAME COLUMN id TO code;
-- differs: verdict 3.0
ALTER TABLE items REPLACE COLUMNS (id INT);

USE SCHEMA default;
USE NAMESPACE default;
SET CATALOG spark_catalog;
SET two words = 1;
SET `two words` = 1;
RESET spark.sql.caseSensitive;
