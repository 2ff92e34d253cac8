-- Conditions and calls that look like a cure for a hazard, and are none.
CREATE TABLE t (n INT, x DOUBLE, s STRING, d DATE, absent ARRAY<INT>, code CHAR(4)) USING parquet;
INSERT INTO t SELECT 0, 0.4D, repeat('a', 58), DATE '2023-04-30', NULL, 'ab';

-- upgrade: 3.5 4.1 may-fail division-by-zero
SELECT CASE WHEN n > 0 THEN sum(1 / n) END FROM t GROUP BY n;

-- upgrade: 3.5 4.1 same
SELECT sum(CASE WHEN n > 0 THEN 1 / n END), sum(1 / x) FROM t WHERE x > 0;

-- upgrade: 3.5 4.1 may-fail division-by-zero
SELECT IF(x > 0, 1 / CAST(x AS INT), 0) FROM t;

-- upgrade: 3.5 4.1 may-fail index-out-of-range
SELECT IF(size(a) > -1.5, a[0], 0) FROM (SELECT filter(array(n), e -> e > 0) AS a FROM t);

-- upgrade: 3.5 4.1 may-fail cast-overflow
SELECT CAST(n div 0.001 AS INT) FROM VALUES (5000000) t(n);

-- upgrade: 3.5 4.1 may-fail unparsable-datetime
SELECT to_date(s, 'yyyy-MM-dd') FROM VALUES ('2020-13-45') t(s);

-- upgrade: 3.5 4.1 changes size-of-null
SELECT coalesce(size(absent), n, -1) FROM t;

-- upgrade: 2.4 3.2 changes month-end
SELECT add_months(d, 1) FROM t WHERE d = last_day(d);

-- upgrade: 2.4 3.2 same
SELECT IF(d <> last_day(d), add_months(d, 1), d) FROM t;

-- upgrade: 2.4 3.2 changes exists-gives-null
SELECT coalesce(exists(array(n, NULL), e -> e = 2), true) FROM t;

-- upgrade: 3.2 3.5 changes base64-line-breaks
SELECT length(replace(base64(s), '+', '-')) FROM t;

-- upgrade: 2.4 3.2 changes char-padding
SELECT rpad(code, 6, '*') FROM t;

-- upgrade: 2.4 3.2 changes cast-trims-text
SELECT CAST(trim(BOTH 'x' FROM s) AS INT) FROM VALUES ('x 1') t(s);

CREATE TABLE labels (tag VARCHAR(4)) USING parquet;

-- upgrade: 2.4 3.2 may-fail insert-too-long
INSERT INTO labels SELECT substr(s, 1, 2) FROM t UNION ALL SELECT s FROM t;

-- upgrade: 2.4 3.2 same
INSERT INTO labels SELECT substr(s, 1, 2) FROM t UNION ALL SELECT 'abc';

-- A `decode` that stands for a CASE has no character set.
-- upgrade: 3.5 4.1 same
SELECT decode(n, 0, 'none', 'some') FROM t;

CREATE TEMPORARY VIEW parts AS SELECT /* the offsets of these columns are past the end of the query below */ n AS y, n AS m, n AS day FROM t;

-- upgrade: 3.5 4.1 may-fail invalid-argument
SELECT make_date(*) FROM parts;
