-- releases: 3.2..
CREATE TABLE t (a INT) USING parquet;
CREATE TABLE c (a INT) USING csv;
CREATE TEMP VIEW v AS SELECT a FROM t;
SELECT _metadata FROM t;
SELECT *, c._metadata FROM c;
-- differs: verdict 3.3
SELECT a, _metadata.file_name FROM t WHERE _metadata.file_size > 0;
SELECT a FROM t WHERE _metadata.file_size > 0;
SELECT x._metadata.file_path FROM t x JOIN c USING (a);
SELECT _metadata.nope FROM t;
SELECT _metadata FROM (SELECT a FROM t);
SELECT _metadata FROM v;
SELECT _metadata FROM t, c;
SELECT _metadata FROM range(1);
INSERT INTO t VALUES (length(current_user()));
