-- releases: 3.3..
-- Outside ANSI mode, 4.1 compares a string with a decimal as that decimal.
SET spark.sql.ansi.enabled=false;

-- upgrade: 3.5 4.1 changes operand-conversion
SELECT s = d FROM VALUES ('4000000000000000000099', 4000000000000000000011) t(s, d);
