-- The example of each code about rare values.

-- upgrade: 3.1 3.2 corner cast-reads-datetime-words
SELECT CAST(s AS DATE) FROM VALUES ('epoch') t(s);

-- upgrade: 2.4 3.2 corner cast-reads-infinity
SELECT CAST(s AS DOUBLE) FROM VALUES ('inf') t(s);

-- upgrade: 3.1 3.2 corner cast-reads-long-years
SELECT year(CAST(s AS DATE)) FROM VALUES ('202001') t(s);

-- upgrade: 2.4 3.2 corner cast-reads-zone-names
SELECT CAST(s AS TIMESTAMP) FROM VALUES ('2020-01-31 10:00:00 UTC') t(s);

-- upgrade: 3.1 3.2 corner conv-trims-text
SELECT conv(s, 2, 10) FROM VALUES (' 10') t(s);

-- upgrade: 2.4 3.2 corner last-digit
SELECT exp(x) FROM VALUES (1) t(x);

-- upgrade: 3.1 3.2 corner nan-in-array-set
SELECT array_distinct(array(x, x)) FROM VALUES (double('NaN')) t(x);

-- upgrade: 3.1 3.2 corner negative-zero-hash
SELECT hash(x) FROM VALUES (-0.0D) t(x);

-- upgrade: 3.5 4.1 corner negative-zero-key
SELECT map(x, 1) FROM VALUES (-0.0D) t(x);
