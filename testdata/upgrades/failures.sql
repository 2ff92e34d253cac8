-- The example of each code whose verdict is `may-fail`.

-- upgrade: 3.5 4.1 may-fail ansi-cast
SELECT CAST(s AS DOUBLE) FROM VALUES ('n/a') t(s);

-- upgrade: 3.5 4.1 may-fail arithmetic-overflow
SELECT n * 1000 FROM VALUES (1700000000) t(n);

-- upgrade: 3.5 4.1 may-fail cast-overflow
SELECT CAST(n AS INT) FROM VALUES (5000000000) t(n);

-- upgrade: 3.5 4.1 may-fail constant-correlation
SELECT corr(x, y) FROM VALUES (1, 1), (1, 2) t(x, y);

-- upgrade: 2.4 3.2 breaks datetime-pattern-refused
SELECT date_format(d, 'YYYY-MM') FROM VALUES (DATE '2023-05-17') t(d);

-- upgrade: 3.5 4.1 may-fail division-by-zero
SELECT 1 / n FROM VALUES (0) t(n);

-- upgrade: 2.4 3.2 may-fail duplicate-map-key
SELECT map(a, 1, b, 2)[a] FROM VALUES ('k', 'k') t(a, b);

-- upgrade: 3.5 4.1 may-fail index-out-of-range
SELECT split(path, '/')[1] FROM VALUES ('home') t(path);

-- upgrade: 3.5 4.1 may-fail invalid-argument
SELECT make_date(2023, m, 1) FROM VALUES (13) t(m);

-- upgrade: 3.2 3.5 may-fail invalid-base64
SELECT unbase64(s) FROM VALUES ('a') t(s);

-- upgrade: 3.5 4.1 may-fail rounding-overflow
SELECT round(n, -1) FROM VALUES (127Y) t(n);

-- upgrade: 2.4 3.2 may-fail strict-datetime-parsing
SELECT unix_timestamp(s, 'yyyy-MM-dd') FROM VALUES ('2023-02-03 04:05') t(s);

-- upgrade: 3.5 4.1 may-fail unconvertible-character
SELECT encode(s, 'US-ASCII') FROM VALUES ('thé') t(s);

-- upgrade: 2.4 3.2 may-fail unknown-time-zone
SELECT from_utc_timestamp(TIMESTAMP '2020-01-31 10:00:00', z) FROM VALUES ('Paris') t(z);

-- upgrade: 3.5 4.1 may-fail unparsable-datetime
SELECT to_date(s, 'yyyy-MM-dd') FROM VALUES ('unknown') t(s);

-- upgrade: 3.5 4.1 breaks unsupported-charset
SELECT encode(s, 'GBK') FROM VALUES ('tea') t(s);

-- upgrade: 3.5 4.1 may-fail date-plus-time
SELECT DATE '2023-03-04' + make_interval(0, 0, 0, 0, h) FROM VALUES (30) t(h);

-- upgrade: 3.5 4.1 may-fail ansi-cast
SELECT to_date(s) FROM VALUES ('unknown') t(s);

-- upgrade: 3.5 4.1 breaks ansi-cast
SELECT concat('2021', '-03') = 1;
