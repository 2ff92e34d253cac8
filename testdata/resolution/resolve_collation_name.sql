-- releases: 4.0..
CREATE TABLE people (name STRING, age INT) USING parquet;

-- fires: ResolveCollationName
SELECT name COLLATE utf8_lcase FROM people;

-- does-not-fire: ResolveCollationName
SELECT CAST(name AS STRING COLLATE utf8_lcase) FROM people;

-- Specifiers come in any order, and the type has the normal name.
SELECT 'a' COLLATE Unicode_ai_ci, 'a' COLLATE DE_cs_as, 'a' COLLATE zh_hant_hkg_rtrim_ci;
SELECT name COLLATE system.builtin.utf8_binary_rtrim, name COLLATE is, name COLLATE `en_USA` FROM people;
SELECT collate(name, 'fr_' || 'CAN'), collation(name), collation(name COLLATE sv_AI) FROM people;
SELECT NULL COLLATE unicode;

-- differs: rules
SELECT name COLLATE klingon FROM people;
-- differs: rules
SELECT name COLLATE utf8_lcase_ci FROM people;
-- differs: rules
SELECT name COLLATE unicode_ci_cs FROM people;
SELECT name COLLATE builtin.unicode FROM people;
SELECT CAST(name AS STRING COLLATE klingon) FROM people;
-- unsupported: 4.2..
SELECT CAST(name AS VARCHAR(5) COLLATE unicode) FROM people;
SELECT age COLLATE unicode FROM people;
SELECT collate(name, name) FROM people;
SELECT collate(name, 7) FROM people;
SELECT collation(age) FROM people;
