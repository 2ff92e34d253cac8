CREATE TABLE parts (id INT, weight INT) USING parquet;
CREATE VIEW inner_parts AS SELECT id FROM parts;
CREATE VIEW outer_parts AS SELECT id FROM inner_parts;
CREATE TEMPORARY VIEW local_parts AS SELECT id FROM inner_parts;

-- The limit is that of the statement, and not that of the view.
SET spark.sql.view.maxNestedViewDepth=2;
SELECT id FROM outer_parts;
CREATE VIEW outermost_parts AS SELECT id FROM outer_parts;
-- Spark gives a position in the text of the view.
-- differs: position
SELECT id FROM outermost_parts;
SET spark.sql.view.maxNestedViewDepth=1;
SELECT id FROM inner_parts;
-- differs: position 3.1..
SELECT id FROM local_parts;
RESET spark.sql.view.maxNestedViewDepth;
SET spark.sql.view.maxNestedViewDepth=100;
SELECT id FROM outermost_parts;

SET spark.sql.optimizer.decorrelateInnerQuery.enabled=false;
SELECT (SELECT min(q.weight) FROM parts q WHERE q.id = p.id) AS least FROM parts p;
SELECT (SELECT min(q.weight) FROM parts q WHERE q.id < p.id) AS least FROM parts p;
SELECT (SELECT p.weight + 1) AS more FROM parts p;
SELECT id FROM parts p WHERE EXISTS (SELECT p.id FROM parts q WHERE q.weight > p.weight);
SELECT id FROM parts p WHERE EXISTS (SELECT id FROM parts q WHERE q.id = p.id UNION ALL SELECT 1);
SET spark.sql.optimizer.decorrelateInnerQuery.enabled=true;

SET spark.sql.legacy.blockCreateTempTableUsingProvider=true;
CREATE TEMPORARY TABLE scratch (id INT) USING parquet;
CREATE TEMPORARY VIEW scratch_view (id INT) USING parquet;
