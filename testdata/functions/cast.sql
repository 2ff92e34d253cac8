CREATE TABLE t (n INT, big BIGINT, ratio DOUBLE, price DECIMAL(10,2), name STRING, ok BOOLEAN, day DATE, bytes BINARY, ids ARRAY<INT>, tags ARRAY<STRING>, props MAP<STRING,INT>) USING parquet;

SELECT int(name), bigint(1.5), decimal(ratio), string(day), date('2020-01-02'), timestamp(day) FROM t;
SELECT boolean(1), tinyint('1'), smallint(1), float(1), double(NULL), binary('a');
SELECT int(ids) FROM t;
SELECT string(1, 2);
SELECT time(name) FROM t;
