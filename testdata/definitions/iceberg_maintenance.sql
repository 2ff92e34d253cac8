-- record: iceberg
-- releases: 3.2..
CREATE TABLE lake.db.t (a INT NOT NULL, b STRING, at TIMESTAMP) USING iceberg;
CREATE TABLE files (a INT) USING parquet;
INSERT INTO lake.db.t VALUES (1, 'a', NULL);

-- Partition fields and sort order.
ALTER TABLE lake.db.t ADD PARTITION FIELD days(at) AS day;
ALTER TABLE lake.db.t REPLACE PARTITION FIELD day WITH hours(at);
ALTER TABLE lake.db.t DROP PARTITION FIELD hours(at);
ALTER TABLE lake.db.t ADD PARTITION FIELD bucket(4, nope);
ALTER TABLE files ADD PARTITION FIELD a;
ALTER TABLE lake.db.t WRITE ORDERED BY a DESC NULLS LAST, bucket(4, b);
ALTER TABLE lake.db.t WRITE DISTRIBUTED BY PARTITION LOCALLY ORDERED BY (a, b);
ALTER TABLE lake.db.t WRITE ORDERED BY nope;
ALTER TABLE lake.db.t WRITE UNORDERED;
ALTER TABLE lake.db.t SET IDENTIFIER FIELDS a;
ALTER TABLE lake.db.t DROP IDENTIFIER FIELDS a;

-- Branches, tags and time travel.
ALTER TABLE lake.db.t CREATE BRANCH IF NOT EXISTS audit RETAIN 7 DAYS WITH SNAPSHOT RETENTION 2 SNAPSHOTS 2 DAYS;
ALTER TABLE lake.db.t CREATE OR REPLACE TAG first RETAIN 1 HOURS;
-- differs: plan 4.1
SELECT a FROM lake.db.t VERSION AS OF 'audit';
-- differs: plan 4.1
SELECT a FROM lake.db.t FOR SYSTEM_TIME AS OF '2999-01-01' x;
-- differs: plan 3.3..
SELECT a FROM lake.db.t.branch_audit;
SELECT nope FROM lake.db.t.tag_first;
INSERT INTO lake.db.t.branch_audit VALUES (2, 'b', NULL);
ALTER TABLE lake.db.t DROP BRANCH audit;
ALTER TABLE lake.db.t DROP TAG IF EXISTS absent;

-- Metadata.
SELECT * FROM lake.db.t.snapshots;
SELECT * FROM lake.db.t.history;
SELECT * FROM lake.db.t.refs;
SELECT * FROM lake.db.t.metadata_log_entries;
-- unsupported:
SELECT file_path FROM lake.db.t.files;
-- The plan lacks the hidden columns that are not modelled.
-- differs: plan
SELECT _file, _pos, _spec_id FROM lake.db.t;
SELECT _metadata FROM lake.db.t;

CALL lake.system.expire_snapshots('db.t');
CALL lake.system.rewrite_data_files(table => 'db.t', options => map('min-input-files', '9'));
-- unsupported: 4.0..
CALL lake.system.no_such_procedure('db.t');
