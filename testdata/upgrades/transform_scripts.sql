-- releases: 2.4 3.1 3.2
-- record: hive rows

-- upgrade: 2.4 3.1 corner script-extra-fields
SELECT TRANSFORM(id, id) USING 'cat' AS (a) FROM range(1);

-- upgrade: 3.1 3.2 changes script-row-format
SELECT TRANSFORM(nullif(id, 0)) ROW FORMAT DELIMITED USING 'cat' AS (a) ROW FORMAT DELIMITED FROM range(1);

-- upgrade: 3.1 3.2 same
SELECT TRANSFORM(id, id) USING 'cut -f2' AS (a) FROM range(1);
