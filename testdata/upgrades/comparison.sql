-- What the comparison takes for a change, and what it lets pass.
CREATE TABLE t (n INT, big BIGINT, f FLOAT, price DECIMAL(10,2), s STRING, d DATE, ts TIMESTAMP) USING parquet;
INSERT INTO t SELECT 7, 9007199254740993, CAST(0.1 AS FLOAT), 2.50, '2021-3-9', DATE '2021-03-15', TIMESTAMP '2021-03-15 00:00:00';

-- upgrade: 2.4 3.2 same
-- upgrade: 3.2 3.5 same
SELECT price * n + price / 3 FROM t;

-- upgrade: 2.4 3.2 same
SELECT d - INTERVAL 2 DAYS, n div 2, CAST(d + INTERVAL 30 HOURS AS DATE) FROM t;

-- upgrade: 3.1 3.2 changes operand-conversion
SELECT d + INTERVAL 30 HOURS > TIMESTAMP '2021-03-16 01:00:00' FROM t;

-- upgrade: 2.4 3.2 changes operand-conversion
SELECT big div 1 FROM t;

-- upgrade: 2.4 4.1 same
SELECT d >= '2021-03-01', ts < '2021-03-15', d IN ('2021-03-15'), n > 1e2 FROM t;

-- upgrade: 2.4 3.2 changes operand-conversion
SELECT ts > '2021-03-15' FROM t;

-- upgrade: 2.4 3.2 changes operand-conversion
SELECT s < d FROM t;

-- upgrade: 3.2 3.5 same
SELECT round(price, 0) > 2 FROM t;

-- upgrade: 3.2 3.5 changes column-type
SELECT round(price, 0) FROM t;

-- upgrade: 3.5 4.1 same
SELECT f > 2, n = '7' FROM t;

-- upgrade: 3.5 4.1 changes column-type
SELECT f FROM t UNION ALL SELECT n FROM t;

-- upgrade: 2.4 3.2 changes operand-conversion
SELECT concat(n, 1e2) FROM t;

-- upgrade: 2.4 4.1 same
WITH totals AS (SELECT d, sum(price) AS total FROM t GROUP BY d HAVING count(*) > 0)
SELECT d, rank() OVER (ORDER BY total) FROM totals WHERE d IN (SELECT d FROM t);

-- upgrade: 2.4 3.2 already-broken
SELECT try_cast(s AS INT) FROM t;
