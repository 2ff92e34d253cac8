CREATE TABLE t (n INT, big BIGINT, ratio DOUBLE, price DECIMAL(10,2), name STRING, ok BOOLEAN, day DATE, bytes BINARY, ids ARRAY<INT>, tags ARRAY<STRING>, props MAP<STRING,INT>) USING parquet;

SELECT current_database(), input_file_name(), monotonically_increasing_id(), spark_partition_id() FROM t;
SELECT current_catalog(), version(), typeof(ids), round(price, length(typeof(n))) FROM t;
SELECT current_user();
SELECT current_schema(), user();
SELECT session_user();
