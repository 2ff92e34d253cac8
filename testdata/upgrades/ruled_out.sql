-- Hazards that a literal, a bound or a condition rules out.
CREATE TABLE t (b TINYINT, n INT, s STRING, d DATE, ns ARRAY<INT>, code CHAR(4)) USING parquet;
INSERT INTO t SELECT 127Y, 0, 'a', DATE '2023-04-30', NULL, 'ab';

-- upgrade: 3.5 4.1 same
SELECT n / 2, 1 / nullif(n, 0), CASE WHEN n = 0 THEN 0 ELSE 1 / n END, IF(n > 0, 1 % n, 0) FROM t;
-- upgrade: 3.5 4.1 same
SELECT 1 / greatest(n, 1), 1 / least(n, -1), 1 / CASE WHEN n = 0 THEN 1 ELSE n END FROM t;
-- upgrade: 3.5 4.1 may-fail division-by-zero
SELECT 1 / greatest(n, 0) FROM t;
-- upgrade: 3.5 4.1 may-fail division-by-zero
SELECT 1 / CASE WHEN n = 1 THEN 1 ELSE n END FROM t;
-- upgrade: 3.5 4.1 same
SELECT 1 / m FROM (SELECT nullif(n, 0) AS m FROM t) u;
-- upgrade: 3.5 4.1 may-fail division-by-zero
SELECT 1 / m FROM (SELECT nullif(n, 0) AS m FROM t UNION ALL SELECT n FROM t) u;
-- upgrade: 3.5 4.1 same
SELECT CAST(from_unixtime(n, 'yyyy-MM-dd HH:00:00') AS TIMESTAMP), CAST(from_unixtime(n, 'yyyy-01-01') AS DATE), CAST(from_unixtime(n, 'yyyy-MM-dd HH') AS TIMESTAMP), CAST(from_unixtime(n, 'yyyy') AS DATE) FROM t;

-- upgrade: 3.5 4.1 may-fail division-by-zero
SELECT IF(n >= 0, 1 / n, 0) FROM t;

-- upgrade: 3.5 4.1 same
SELECT 1 / n FROM t WHERE n <> 0;

-- upgrade: 3.5 4.1 same
SELECT b * 1000, year(d) + 1, CAST(b AS SMALLINT), CAST('12' AS INT), sum(n) OVER () FROM t;

-- upgrade: 3.5 4.1 may-fail arithmetic-overflow
SELECT b + b FROM t;

-- upgrade: 3.5 4.1 same
SELECT split(s, ',')[0], IF(size(ns) > 1, ns[1], NULL), coalesce(size(ns), -1) FROM t;

-- upgrade: 3.5 4.1 same
SELECT n FROM t WHERE size(ns) > 0;

-- upgrade: 2.4 3.2 same
SELECT date_format(d, 'yyyy-MM-dd'), to_date('2023-01-02', 'yyyy-MM-dd'), map('a', 1, 'b', n) FROM t;

-- upgrade: 2.4 3.2 same
SELECT IF(d = last_day(d), last_day(add_months(d, 1)), add_months(d, 1)), add_months(DATE '2023-04-15', n) FROM t;

-- upgrade: 2.4 3.2 changes month-end
SELECT d + INTERVAL 1 MONTH FROM t;

-- upgrade: 2.4 3.2 same
SELECT CAST(trim(s) AS INT), rtrim(code) FROM t WHERE code = 'ab';

-- upgrade: 2.4 3.2 changes char-padding
SELECT code FROM t;

-- no-finding: string-truncated-to-integer string-compared-as-double decimal-loses-scale
SELECT n = '12', s > 1.5, 2.50 * n FROM t;
