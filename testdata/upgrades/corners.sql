-- The example of each code about rare values. Such a value in the statement is a change.

-- upgrade: 3.1 3.2 changes constant-value cast-reads-datetime-words
SELECT CAST(s AS DATE) FROM VALUES ('epoch') t(s);

-- upgrade: 2.4 3.2 changes constant-value cast-reads-infinity
SELECT CAST(s AS DOUBLE) FROM VALUES ('inf') t(s);

-- upgrade: 3.1 3.2 changes constant-value cast-reads-long-years
SELECT year(CAST(s AS DATE)) FROM VALUES ('202001') t(s);

-- upgrade: 2.4 3.2 changes constant-value cast-reads-zone-names
SELECT CAST(s AS TIMESTAMP) FROM VALUES ('2020-01-31 10:00:00 UTC') t(s);

-- upgrade: 3.1 3.2 changes constant-value conv-trims-text
SELECT conv(s, 2, 10) FROM VALUES (' 10') t(s);

-- upgrade: 2.4 3.2 corner last-digit
SELECT exp(x) FROM VALUES (1) t(x);

-- upgrade: 3.1 3.2 changes constant-value nan-in-array-set
SELECT array_distinct(array(x, x)) FROM VALUES (double('NaN')) t(x);

-- upgrade: 3.1 3.2 changes constant-value negative-zero-hash
SELECT hash(x) FROM VALUES (-0.0D) t(x);

-- upgrade: 3.5 4.1 changes constant-value negative-zero-key
SELECT map(x, 1) FROM VALUES (-0.0D) t(x);

-- Other values in the statement rule the code out.
-- upgrade: 2.4 3.2 same
SELECT CAST(s AS DOUBLE), hash(x) FROM VALUES ('n/a', 0.0D), ('NaN', 1D), ('-Infinity', 2D) t(s, x);

-- upgrade: 3.1 3.2 same
SELECT CAST(s AS DATE), CAST('epoch' AS DATE) FROM VALUES ('20200131'), ('unknown') t(s);

CREATE TABLE readings (s STRING) USING parquet;
INSERT INTO readings VALUES ('inf');

-- A table is not taken to hold such a value.
-- upgrade: 2.4 3.2 corner cast-reads-infinity
SELECT CAST(s AS DOUBLE) FROM readings;
