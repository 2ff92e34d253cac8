-- releases: 4.0..
CREATE TABLE people (name STRING, age INT) USING parquet;
CREATE VIEW greeted DEFAULT COLLATION utf8_lcase AS
  SELECT name, 'hello' AS word, CAST(age AS STRING) AS years, CAST(age AS STRING COLLATE utf8_binary) AS plain
  FROM people WHERE name <> 'nobody';
CREATE VIEW hashed DEFAULT COLLATION de AS SELECT md5(name) AS digest, upper(name) AS loud FROM people;
CREATE VIEW outside DEFAULT COLLATION fr AS SELECT word, (SELECT max('x') FROM people) AS x FROM greeted;

-- Other rules do its work first.
SELECT * FROM hashed;

-- does-not-fire: ApplyDefaultCollationToStringType
SELECT md5(name), 'hello' FROM people;

-- differs: columns plan rules 4.2..
SELECT word, years, plain, 'outside' FROM greeted;
-- differs: plan rules 4.2..
SELECT * FROM outside;
ALTER VIEW hashed AS SELECT 'changed' AS digest;
SELECT * FROM hashed;

CREATE TABLE towns (name STRING, code VARCHAR(3), old STRING COLLATE utf8_binary, parts ARRAY<STRING>)
  USING parquet DEFAULT COLLATION de;
ALTER TABLE towns ADD COLUMN river STRING;
ALTER TABLE towns DEFAULT COLLATION fr;
ALTER TABLE towns ADD COLUMN mayor STRING;
ALTER TABLE towns ALTER COLUMN old TYPE STRING COLLATE unicode;
-- differs: columns 4.2..
SELECT * FROM towns;
CREATE TABLE copied USING parquet DEFAULT COLLATION de AS SELECT 'a' AS letter, name FROM people;
-- differs: columns 4.2..
SELECT * FROM copied;
CREATE TABLE wrong (name STRING) USING parquet DEFAULT COLLATION klingon;

SET spark.sql.runCollationTypeCastsBeforeAliasAssignment.enabled = false;
CREATE VIEW late DEFAULT COLLATION de AS SELECT 'a' AS letter, md5(name) AS digest FROM people;

-- fires: ApplyDefaultCollationToStringType
-- differs: rules fired 4.2..
SELECT * FROM late;
