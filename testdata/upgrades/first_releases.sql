-- releases: 3.0..3.5
-- upgrade: 3.0 3.1 breaks datetime-pattern-invalid
SELECT from_unixtime(id, 'yyyy-MM-ddTHH') FROM range(1);

-- upgrade: 3.2 3.3 changes json-infinity
SELECT from_json(s, 'v DOUBLE').v FROM VALUES ('{"v": "+INF"}') t(s);

-- upgrade: 3.2 3.3 may-fail invalid-base64
SELECT unbase64(s) FROM VALUES ('a') t(s);

SELECT hex(unhex(s)) FROM VALUES ('ABC') t(s);

-- upgrade: 3.4 3.5 changes array-insert-from-end
SELECT array_insert(a, -1, 9) FROM VALUES (array(1, 2)) t(a);

-- upgrade: 3.4 3.5 same
SELECT array_insert(a, 1, 9) FROM VALUES (array(1, 2)) t(a);

-- upgrade: 3.3 3.4 breaks rejected
SELECT id AS user FROM range(1) GROUP BY user;

CREATE TABLE molds (n INT) USING parquet;
-- upgrade: 3.1 3.2 breaks rejected
CREATE TABLE casts LIKE molds TBLPROPERTIES ('owner' = 'ops');

-- upgrade: 3.2 3.3 breaks rejected
DROP FUNCTION IF EXISTS nvl;

SET spark.sql.ansi.enabled=true;

-- upgrade: 3.0 3.1 may-fail index-out-of-range
SELECT a[2] FROM VALUES (array(1)) t(a);

-- upgrade: 3.0 3.1 breaks index-out-of-range
SELECT element_at(array(1), 2);

-- upgrade: 3.0 3.1 may-fail ansi-cast
SELECT CAST(s AS TIMESTAMP) FROM VALUES ('soon') t(s);

-- upgrade: 3.0 3.1 same
-- upgrade: 3.1 3.2 may-fail ansi-cast
SELECT CAST(s AS DATE) FROM VALUES ('soon') t(s);

-- differs: columns 3.0
SELECT make_date(2023, m, 1) FROM VALUES (13) t(m);

-- differs: columns 3.0
SELECT to_date(s, 'yyyy-MM-dd') FROM VALUES ('unknown') t(s);

SELECT CAST(d AS STRING) FROM VALUES (0.00000001) t(d);

DESCRIBE FUNCTION tidy_up;
