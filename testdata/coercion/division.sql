CREATE TABLE t (n INT, ratio DOUBLE, price DECIMAL(10,2), ok BOOLEAN) USING parquet;

-- fires: Division
SELECT n / 2 FROM t;

-- does-not-fire: Division
SELECT ratio / ratio, price / price FROM t;

SELECT NULL / n FROM t;
SELECT ok / 2 FROM t;
