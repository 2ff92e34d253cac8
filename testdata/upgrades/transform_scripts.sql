-- releases: 2.4 3.1 3.2
-- record: hive rows

-- upgrade: 2.4 3.1 corner script-extra-fields
SELECT TRANSFORM(id, id) USING 'cat' AS (a) FROM range(1);

-- upgrade: 3.1 3.2 changes script-row-format
SELECT TRANSFORM(id, id) ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe' USING 'cut -f1' AS (a) FROM range(1);

-- upgrade: 3.1 3.2 same
SELECT TRANSFORM(id, id) USING 'cut -f2' AS (a) FROM range(1);
