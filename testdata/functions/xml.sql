CREATE TABLE visits (day DATE, seen TIMESTAMP, note STRING, n INT) USING parquet;

SELECT xpath(note, 'a/text()'), xpath_number(note, 'sum(a)'), xpath_long(NULL, 'a') FROM visits;
SELECT xpath_string(note, note) FROM visits;
SELECT from_xml(note, 'id INT'), to_xml(struct(n), map('rowTag', 'visit')) FROM visits;
SELECT from_xml(note, schema_of_xml('<v k="1"><t>1</t><t u="x">2.5</t><e/></v>')) FROM visits;
-- differs: class rules 4.0
SELECT from_xml(note, 'ARRAY<INT>') FROM visits;
