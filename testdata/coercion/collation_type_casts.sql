-- releases: 4.0..
CREATE TABLE words (plain STRING, low STRING COLLATE UTF8_LCASE, root STRING COLLATE UNICODE,
  bare STRING COLLATE de_AI, padded STRING COLLATE UTF8_BINARY_RTRIM, tags ARRAY<STRING COLLATE UTF8_LCASE>,
  n INT) USING parquet;

-- fires: CollationTypeCasts
SELECT substr(low, '1') = 'A' AS same FROM words;

-- does-not-fire: CollationTypeCasts
SELECT substr(plain, '1') = 'A' AS same FROM words;

-- COLLATE wins over a column, and a column over a literal.
SELECT low = 'a', low = plain COLLATE unicode, 'a' IN (root, 'b') FROM words;
SELECT coalesce(low, 'none'), if(n > 1, 'a', root), CASE WHEN n > 1 THEN low ELSE 'b' END FROM words;
SELECT low = CAST(n AS STRING), array(low, 'a'), map('k', low, root, 'v') FROM words;
SELECT array_contains(tags, 'a'), array_join(tags, ','), named_struct('w', low).w = 'a' FROM words;
SELECT n FROM words WHERE 'a' COLLATE unicode IN (SELECT low FROM words);
SELECT plain COLLATE unicode = low COLLATE de FROM words;

-- Two columns give a string that can be passed on, and not compared.
SELECT low || root, length(low || root), (low || root) COLLATE unicode = root FROM words;
SELECT low = root FROM words;
SELECT upper(low || plain) FROM words;
SELECT low = CAST(root AS STRING) FROM words;
SELECT low FROM words UNION SELECT root FROM words;

-- Some functions keep the collation, and some give a plain string.
SELECT lower(root), substr(low, 2), lpad(low, 5), split(low, ','), md5(low), hex(low), left(root, 1) FROM words;
SELECT low + 1, low = n, CAST(low AS DATE) FROM words;
SELECT low LIKE 'a%', trim(padded), contains(root, 'a') FROM words;
SELECT root LIKE 'a%' FROM words;
SELECT contains(bare, 'a') FROM words;
SELECT split(padded, ',') FROM words;
SELECT collect_set(low) FROM words;

-- differs: position 4.0
INSERT INTO words (plain, low, root) SELECT low, 'a', plain FROM words;
CREATE TABLE keyed (m MAP<STRING COLLATE UNICODE, INT>) USING parquet;
CREATE TABLE parted (n INT, s STRING COLLATE UNICODE) USING parquet PARTITIONED BY (s);
CREATE TABLE bucketed (s STRING COLLATE UNICODE) USING parquet CLUSTERED BY (s) INTO 2 BUCKETS;
CREATE TABLE mixed USING parquet AS SELECT low || root AS both_kinds FROM words;

SET spark.sql.ansi.enabled = false;
SELECT coalesce(low, n), low = n, concat(low, n) FROM words;
SELECT low FROM words UNION SELECT n FROM words;
RESET spark.sql.ansi.enabled;

-- A cast that gets another collation is no longer shown in the column's name.
SELECT levenshtein(CAST(n AS STRING), low), array_join(tags, 'a') = 'b', split_part(low, root, 1) FROM words;

-- The first operand of BETWEEN and nullif has only a literal's strength.
SELECT low BETWEEN root AND root, nullif(low, root) FROM words;
SELECT nullif(low, 'a') FROM words;
