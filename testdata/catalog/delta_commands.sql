-- Spark alone refuses all of these. Those that Delta takes are skipped.
CREATE TABLE t (a INT, b STRING, p INT) USING parquet PARTITIONED BY (p);

-- differs: verdict
OPTIMIZE t;
-- differs: verdict
OPTIMIZE t WHERE p = 1 ZORDER BY (a, b);
-- differs: verdict
OPTIMIZE delta.`/absent` ZORDER BY a;
-- differs: verdict
OPTIMIZE '/absent' FULL;
-- differs: verdict
VACUUM t;
-- differs: verdict
VACUUM '/absent' RETAIN 168 HOURS DRY RUN;
-- differs: verdict
VACUUM t LITE;
-- differs: verdict
DESCRIBE HISTORY t LIMIT 1;
-- differs: verdict
DESCRIBE DETAIL '/absent';
DESCRIBE EXTERNAL LOCATION landing;
SHOW GRANTS ON TABLE t;
SHOW GRANTS `analysts` ON t;
SHOW VOLUMES IN main.default;
SHOW EXTERNAL LOCATIONS;
-- unsupported: 4.3
COMMENT ON COLUMN t.a IS 'count';
ALTER TABLE t SET TAGS ('k' = 'v');

-- Wrong forms.
OPTIMIZE t ZORDER (a);
VACUUM t RETAIN 7 DAYS;
SHOW GRANTS t;

-- A semicolon is missing.
OPTIMIZE t
SELECT nope FROM t;
OPTIMIZE t WHERE p = 1 ZORDER BY (a, b)
SELECT nope FROM t;
VACUUM t
SELECT nope FROM t;
VACUUM '/absent' RETAIN 168 HOURS DRY RUN
SELECT nope FROM t;
DESCRIBE HISTORY t LIMIT 1
SELECT nope FROM t;
DESCRIBE DETAIL '/absent'
SELECT nope FROM t;
SHOW GRANTS ON TABLE t
SELECT nope FROM t;
SHOW VOLUMES IN main.default
SELECT nope FROM t;
