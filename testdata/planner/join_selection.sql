-- record: physical
-- sizes: t=900000000 u=900000000 small=2000000
SET spark.sql.adaptive.enabled=false;
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;
CREATE TABLE small (a INT) USING parquet;

SELECT b FROM t JOIN small ON t.a = small.a;

SELECT b FROM small LEFT JOIN t ON t.a = small.a;

-- no-finding: join-without-keys
SELECT b, c FROM t JOIN u ON t.a = u.a;

SELECT /*+ BROADCAST(u) */ b, c FROM t JOIN u ON t.a = u.a AND b < c;

SELECT /*+ SHUFFLE_HASH(t) */ b, c FROM t JOIN u ON t.s <=> u.s;

-- no-finding: join-without-keys
SELECT /*+ SHUFFLE_REPLICATE_NL(t) */ b, c FROM t JOIN u ON t.a = u.a;

-- finding: join-without-keys
SELECT b, c FROM t JOIN u ON b < c;

-- finding: join-without-keys
SELECT b FROM t LEFT JOIN small ON t.a = small.a OR b = small.a;

-- no-finding: join-without-keys
SELECT b, top FROM t, (SELECT max(c) AS top FROM u) m;

SELECT b FROM t WHERE a NOT IN (SELECT a FROM u);
