-- record: physical
SET spark.sql.adaptive.enabled=true;
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;
CREATE TABLE days (n INT, note STRING, day INT) USING parquet PARTITIONED BY (day);

SELECT s, count(*) FROM t GROUP BY s;

SELECT a FROM t;

SELECT (SELECT max(c) FROM u) FROM t;

SELECT n FROM days JOIN u ON day = u.a WHERE u.s = 'x';
