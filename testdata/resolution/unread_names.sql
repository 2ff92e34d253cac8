-- releases: 3.2..3.5
CREATE TABLE t (n INT) USING parquet;

-- A table that is missing is named, even where the checks pass over its CTE.
WITH unused AS (SELECT n FROM absent) SELECT n FROM t;
-- Each side of a self-join has a `_metadata` of its own.
SELECT a._metadata.file_name, b._metadata.file_name FROM t a JOIN t b ON a.n = b.n;
