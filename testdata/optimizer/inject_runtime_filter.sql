-- record: optimized
-- sizes: t=50000000000 u=1000000
SET spark.sql.autoBroadcastJoinThreshold=-1;
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;

-- fires: InjectRuntimeFilter
SELECT b FROM t JOIN u ON t.a = u.a WHERE u.s = 'x';

-- does-not-fire: InjectRuntimeFilter
SELECT b FROM t JOIN u ON t.a = u.a;
