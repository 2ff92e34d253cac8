-- record: result
-- releases: 4.0..
SELECT 'a' COLLATE utf8_lcase || 'B', length('abc' COLLATE de), coalesce(NULL, 'x' COLLATE unicode);
SELECT collation('a'), collation('a' COLLATE unicode_ai_ci), typeof('a' COLLATE de);
