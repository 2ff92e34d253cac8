-- releases: 3.3..
CREATE TABLE parts (id INT, weight INT) USING parquet;

SET spark.sql.legacy.bangEqualsNot=true;
SELECT id FROM parts WHERE id ! IN (1, 2);
SET spark.sql.legacy.consecutiveStringLiterals.enabled=true;
SELECT 'it''s';
SET spark.sql.legacy.duplicateBetweenInput=true;
SELECT id BETWEEN 1 AND 2 FROM parts;
SET spark.sql.allowNamedFunctionArguments=false;
SELECT mask(str => 'Ada');
SET spark.sql.legacy.inSubqueryNullability=true;
SELECT 1 IN (SELECT id FROM parts) AS found;
SET spark.sql.analyzer.allowSubqueryExpressionsInLambdasOrHigherOrderFunctions=true;
SELECT transform(array(1), x -> x + (SELECT max(id) FROM parts)) AS shifted;

SET spark.sql.optimizer.scalarSubqueryUseSingleJoin=false;
SELECT (SELECT q.weight FROM parts q WHERE q.id = p.id) AS weight FROM parts p;
SELECT (SELECT max(q.weight) FROM parts q WHERE q.id = p.id) AS weight FROM parts p;
SELECT (SELECT count(*) FROM parts q WHERE q.id = p.id GROUP BY q.id) AS n FROM parts p;
SELECT (SELECT count(*) FROM parts q WHERE q.id < p.id GROUP BY q.id) AS n FROM parts p;
SELECT (SELECT count(*) FROM parts q WHERE q.id = p.id AND q.weight = 1 GROUP BY q.weight) AS n
FROM parts p;
SET spark.sql.legacy.scalarSubqueryAllowGroupByNonEqualityCorrelatedPredicate=true;
SELECT (SELECT count(*) FROM parts q WHERE q.id < p.id GROUP BY q.id) AS n FROM parts p;
SET spark.sql.optimizer.decorrelateExistsSubqueryLegacyIncorrectCountHandling.enabled=true;
SELECT id FROM parts p WHERE EXISTS (SELECT p.weight FROM parts q WHERE q.id = p.id);
SELECT id FROM parts p WHERE id IN (SELECT max(q.id) FROM parts q WHERE q.weight < p.weight);
