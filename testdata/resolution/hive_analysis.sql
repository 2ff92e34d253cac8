-- record: hive
CREATE TABLE notes (n INT, body STRING) STORED AS TEXTFILE;
CREATE TABLE log (n INT) PARTITIONED BY (y INT, d STRING) STORED AS TEXTFILE;
CREATE TABLE files (n INT, m STRING) USING parquet PARTITIONED BY (m);

-- fires: HiveAnalysis
INSERT INTO notes SELECT 1L, 'a';
-- differs: plan 3.0
INSERT OVERWRITE TABLE notes SELECT n + 1, body FROM notes;
INSERT INTO log PARTITION (d = 'a', y = 1) SELECT 1;
INSERT OVERWRITE TABLE log PARTITION (y = 1, d) SELECT n, d FROM log;
INSERT INTO log PARTITION (y = 'x', d = 'a') SELECT 1;
INSERT INTO log PARTITION (y = 1, d = '') SELECT 1;
INSERT INTO log PARTITION (y, d = 'a') SELECT 1, 2;
INSERT INTO log SELECT 1, 2, 'a';
SET hive.exec.dynamic.partition.mode=nostrict;
INSERT INTO log SELECT 1, 2, 'a';
SET hive.exec.dynamic.partition=false;
INSERT INTO log PARTITION (y = 1, d) SELECT 1, 'a';

-- does-not-fire: HiveAnalysis
INSERT INTO files PARTITION (m = 01) SELECT 1;
INSERT INTO files PARTITION (m = 01.50) SELECT 1;
INSERT INTO files PARTITION (m = -1) SELECT 1;
INSERT INTO files PARTITION (m = TRUE) SELECT 1;
INSERT INTO files PARTITION (m = 2L) SELECT 1;
INSERT INTO files PARTITION (m = NULL) SELECT 1;
INSERT INTO files PARTITION (m = DATE '2020-1-2') SELECT 1;

CREATE TABLE hashed (n INT) CLUSTERED BY (n) INTO 2 BUCKETS STORED AS TEXTFILE;
INSERT INTO hashed SELECT 1;
SET hive.enforce.bucketing=false;
SET hive.enforce.sorting=false;
INSERT INTO hashed SELECT 1;

-- differs: plan 3.0
SELECT a.n FROM notes a JOIN notes b ON a.n = b.n;
SELECT histogram_numeric(n, 2) AS bins FROM notes;
