-- releases: 3.5 4.1
CREATE TABLE tally (n INT, zone STRING) USING parquet;
INSERT INTO tally VALUES (3, 'n'), (40, 's');

-- A literal makes these failures certain.
-- upgrade: 3.5 4.1 breaks ansi-cast
SELECT CASE WHEN n < 5 THEN '*' ELSE n END FROM tally;

-- upgrade: 3.5 4.1 breaks ansi-cast
SELECT n FROM tally WHERE n = 'none';

-- upgrade: 3.5 4.1 breaks unsupported-charset
SELECT encode(zone, 'GBK') FROM tally;

-- These cannot fail.
-- upgrade: 3.5 4.1 same
SELECT zone, 10 / count(*) FROM tally GROUP BY zone;

-- upgrade: 3.5 4.1 same
SELECT 10 / rows FROM (SELECT count(*) OVER (PARTITION BY zone) AS rows FROM tally);

-- upgrade: 3.5 4.1 same
SELECT * FROM tally PIVOT (max(n) FOR zone IN ('n', 's'));

-- These counts can be zero.
-- upgrade: 3.5 4.1 may-fail division-by-zero
SELECT 10 / count(*) FROM tally WHERE n > 100;

-- upgrade: 3.5 4.1 may-fail division-by-zero
SELECT zone, 10 / count(nullif(n, 3)) FROM tally GROUP BY zone;

-- These need data that hardly exists.
-- upgrade: 3.5 4.1 corner count-overflow
SELECT CAST(count(*) + 2147483647 AS INT) FROM range(1);

-- upgrade: 3.5 4.1 corner sum-overflow
SELECT sum(id) FROM range(5000000000000000000, 5000000000000000002);

SELECT concat(id + 3, '000000000') > 1 FROM range(1);
