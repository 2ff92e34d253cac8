CREATE TABLE t (n INT, price DECIMAL(8,2), s STRING, ok BOOLEAN, at TIMESTAMP, names MAP<INT, STRING>)
  USING parquet;

-- differs: rules 4.2..
SELECT grouping(n), grouping_id(n, s) FROM t GROUP BY CUBE (n, s);
