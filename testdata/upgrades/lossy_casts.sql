-- The example of each warning on one release.
-- record: rows

-- finding: decimal-loses-scale 3.2
SELECT d * d FROM VALUES (CAST(0.0001 AS DECIMAL(38, 18))) t(d);

-- finding: string-compared-as-double 3.2
SELECT s = d FROM VALUES ('4000000000000000000099', 4000000000000000000011) t(s, d);

-- finding: string-truncated-to-integer 3.2
SELECT s > 0 FROM VALUES ('0.4') t(s);
