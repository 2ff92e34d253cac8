-- record: delta
-- releases: 3.2..
CREATE TABLE visits (day DATE, note STRING) USING delta;
INSERT INTO visits VALUES (NULL, 'n/a');

-- upgrade: 3.2 3.5 may-fail delta-assignment-cast
UPDATE visits SET day = note;

-- upgrade: 3.5 4.1 same
INSERT INTO visits SELECT * FROM VALUES ('2024-02-03', 'paid') t(day, note);

-- upgrade: 3.5 4.1 breaks
MERGE INTO visits USING (SELECT * FROM VALUES (true) t(ok) WHERE ok = 1) s ON false
WHEN MATCHED THEN DELETE;
