-- releases: 3.0..3.2

-- These rows bear out the first release of `relative-location`.
CREATE TABLE placed USING parquet LOCATION 'placed' AS SELECT 1 AS n;
SELECT n FROM placed;

CREATE TABLE zones (n INT, z CHAR(5)) USING parquet PARTITIONED BY (z);
SET spark.sql.legacy.charVarcharAsString=true;
INSERT INTO zones VALUES (1, 'ab');
-- upgrade: 3.1 3.2 changes char-partition-filter
-- differs: plan rules 3.1
SELECT n FROM zones WHERE z = 'ab';
