-- The examples that write to a table or view.

CREATE TABLE depots (code CHAR(5)) USING parquet;
INSERT INTO depots VALUES ('ab');
-- upgrade: 2.4 3.2 changes char-padding
SELECT concat(code, '|') FROM depots;

CREATE VIEW v AS SELECT nvl(n, 0) FROM VALUES (1) t(n);
SELECT * FROM v;

CREATE TABLE deeds (signed DATE) USING parquet;
-- upgrade: 2.4 3.2 may-fail insert-ancient-date
INSERT INTO deeds VALUES (DATE '1500-01-01');

CREATE TABLE births (born TIMESTAMP) USING parquet;
-- upgrade: 2.4 3.2 may-fail insert-ancient-timestamp
INSERT INTO births VALUES (TIMESTAMP '1899-01-01 00:00:00');

CREATE TABLE bills (reading INT) USING parquet;
-- upgrade: 2.4 3.2 may-fail insert-overflow
INSERT INTO bills SELECT n FROM VALUES (5000000000) t(n);

CREATE TABLE labels (tag VARCHAR(4)) USING parquet;
-- upgrade: 2.4 3.2 may-fail insert-too-long
INSERT INTO labels SELECT s FROM VALUES ('overlong') t(s);
