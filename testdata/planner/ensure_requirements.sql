-- record: physical
-- sizes: t=900000000 u=900000000 dealt=900000000
SET spark.sql.adaptive.enabled=false;
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;
CREATE TABLE dealt (a INT, b BIGINT) USING parquet CLUSTERED BY (a) INTO 8 BUCKETS;

SELECT b, c FROM t JOIN u ON t.a = u.a;

SELECT t.a, count(*) FROM t JOIN u ON t.a = u.a GROUP BY t.a;

SELECT c FROM dealt JOIN u ON dealt.a = u.a;

SELECT x.b FROM dealt x JOIN dealt y ON x.a = y.a;

SELECT a FROM t ORDER BY b;
