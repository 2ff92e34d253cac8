-- releases: 4.0..
CREATE TABLE readings (level INT, note STRING) USING parquet;
CREATE VIEW levels AS SELECT level FROM readings;
ALTER VIEW levels WITH SCHEMA TYPE EVOLUTION;
SELECT * FROM levels;
ALTER VIEW levels WITH SCHEMA BINDING;
SELECT * FROM levels;
ALTER VIEW readings WITH SCHEMA BINDING;

SET spark.sql.legacy.viewSchemaCompensation = false;
CREATE VIEW bound AS SELECT level FROM readings;
RESET spark.sql.legacy.viewSchemaCompensation;
SELECT * FROM bound;

SET spark.sql.legacy.viewSchemaBindingMode = false;
CREATE VIEW refused WITH SCHEMA EVOLUTION AS SELECT level FROM readings;
CREATE VIEW unstated AS SELECT level FROM readings;
SELECT * FROM unstated;
RESET spark.sql.legacy.viewSchemaBindingMode;
SELECT * FROM unstated;

-- A view and a function keep the ANSI mode that they were created under.
SET spark.sql.ansi.enabled = false;
CREATE VIEW lenient AS SELECT note + 1 AS next, elt(level, note, 'b') AS chosen FROM readings;
CREATE FUNCTION next_of(text STRING) RETURN text + 1;
SET spark.sql.ansi.enabled = true;
SELECT next, chosen + 1, elt(2, chosen, 'c') FROM lenient;
SELECT next_of(note), note + 1 FROM readings;

CREATE OR REPLACE TEMPORARY VIEW counted AS SELECT 1 AS n;
CREATE OR REPLACE TEMPORARY VIEW counted AS
  WITH RECURSIVE counted(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < 3) SELECT n FROM counted;
