-- record: physical
-- record: hive
-- releases: 3.1 3.5 4.1
SET spark.sql.adaptive.enabled=false;
CREATE TABLE lines (n INT, word STRING) STORED AS TEXTFILE;

SELECT n FROM lines WHERE n > 2;

SELECT word, n FROM lines;
