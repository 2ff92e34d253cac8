-- The example of each code whose verdict is `changes` or `breaks`.

-- upgrade: 2.4 3.2 changes ancient-date
SELECT datediff(DATE '2000-01-01', DATE '1500-01-01');

-- upgrade: 3.5 4.1 changes arithmetic-type
SELECT f + 1 > f FROM VALUES (CAST(16777216 AS FLOAT)) t(f);

-- upgrade: 3.1 3.2 changes ascii-code-point
SELECT ascii(s) FROM VALUES ('é') t(s);

-- upgrade: 2.4 3.2 changes bad-json-record
SELECT from_json(s, 'a INT') FROM VALUES ('oops') t(s);

-- upgrade: 3.2 3.5 changes bad-nested-json
SELECT from_json(s, 'a STRUCT<x: INT, y: INT>') FROM VALUES ('{"a": {"x": "?", "y": 1}}') t(s);

-- upgrade: 3.2 3.5 changes base64-line-breaks
SELECT length(base64(repeat('a', n))) FROM VALUES (58) t(n);

-- upgrade: 2.4 3.2 changes cast-trims-text
SELECT CAST(s AS INT) FROM VALUES (' 42') t(s);

-- upgrade: 3.5 4.1 changes column-type
SELECT coalesce(s, 0) FROM VALUES ('00420') t(s);

-- upgrade: 3.5 4.1 changes constant-value
SELECT 'it''s';

-- upgrade: 3.2 3.5 changes csv-null
SELECT to_csv(struct(a, b)) FROM VALUES (1, 1), (NULL, 2) t(a, b);

-- upgrade: 2.4 3.2 changes datetime-pattern-meaning
SELECT to_date(s, 'MM/dd/yy') FROM VALUES ('01/02/70') t(s);

-- upgrade: 3.5 4.1 changes decimal-text
SELECT CAST(d AS STRING) FROM VALUES (0.00000001) t(d);

-- upgrade: 2.4 3.2 changes exists-gives-null
SELECT exists(a, x -> x = 2) FROM VALUES (array(1, NULL)) t(a);

-- upgrade: 3.2 3.5 changes inferred-schema-text
SELECT schema_of_json('{"a": 1}');

-- upgrade: 2.4 3.1 changes interval-text
SELECT CAST(INTERVAL 1 DAY AS STRING);

-- upgrade: 2.4 3.2 changes month-end
SELECT add_months(d, 1) FROM VALUES (DATE '2023-04-30') t(d);

-- upgrade: 2.4 4.1 changes name-binding
WITH a AS (SELECT 1 x), b AS (WITH a AS (SELECT 2 x) SELECT x FROM a) SELECT x FROM b;

-- upgrade: 2.4 3.2 changes nested-value-text
SELECT CAST(struct(n, NULL) AS STRING) FROM VALUES (1) t(n);

-- upgrade: 3.1 3.2 changes null-type-name
SELECT typeof(NULL);

-- upgrade: 2.4 3.2 changes operand-conversion
SELECT s > DATE '2023-09-01' FROM VALUES ('2023-09-01 10:00:00') t(s);

-- upgrade: 3.1 3.2 breaks rejected
SELECT '2022-11-12 23:33:55' - INTERVAL 3 YEAR;

-- upgrade: 3.1 3.2 changes replace-in-empty-text
SELECT regexp_replace(s, '^$', 'none') FROM VALUES ('') t(s);

-- upgrade: 2.4 3.2 changes seeded-random
SELECT rand(1);

-- upgrade: 3.1 3.2 changes sha224-text
SELECT length(sha2('a', 224));

-- upgrade: 3.5 4.1 changes size-of-null
SELECT size(a) FROM VALUES (array(1)), (NULL) t(a);

-- upgrade: 3.2 3.5 changes split-into-characters
SELECT split(s, '') FROM VALUES ('ab') t(s);

-- upgrade: 2.4 3.2 changes statistic-of-one-row
SELECT stddev(x) FROM VALUES (20D) t(x);

-- upgrade: 2.4 3.2 changes time-zone-offset
SELECT from_utc_timestamp(TIMESTAMP '2020-01-31 10:00:00', '+01:00');

-- upgrade: 2.4 3.2 changes timestamp-keeps-fraction
SELECT to_timestamp(s, 'yyyy-MM-dd HH:mm:ss.SSS') FROM VALUES ('2020-01-31 10:00:00.123') t(s);

-- upgrade: 2.4 3.2 changes truncation-unit
SELECT trunc(d, 'QUARTER') FROM VALUES (DATE '2020-05-05') t(d);

-- upgrade: 3.2 3.5 changes unhex-odd-length
SELECT hex(unhex(s)) FROM VALUES ('ABC') t(s);
