-- record: optimized
CREATE TABLE t (a INT, b BIGINT, s STRING, x DOUBLE) USING parquet;
CREATE TABLE u (a INT, c BIGINT, s STRING) USING parquet;
CREATE TABLE days (n INT, day STRING) USING parquet PARTITIONED BY (day);

-- fires: V1Writes
INSERT INTO days SELECT a, s FROM t;

-- does-not-fire: V1Writes
SELECT a FROM t;
