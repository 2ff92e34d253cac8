-- The examples that need a setting.

SET spark.sql.mapKeyDedupPolicy=LAST_WIN;
-- upgrade: 2.4 3.2 changes last-map-key-wins
SELECT map(a, 1, b, 2)[a] FROM VALUES ('k', 'k') t(a, b);

SET spark.sql.ansi.enabled=false;
-- upgrade: 2.4 4.1 changes loose-datetime-text-is-null
SELECT unix_timestamp(s, 'yyyy-MM-dd') FROM VALUES ('2023-02-03 04:05') t(s);

-- upgrade: 3.5 4.1 changes timestamp-to-int
SELECT CAST(ts AS INT) FROM VALUES (TIMESTAMP '2040-01-01 00:00:00') t(ts);

SET spark.sql.session.timeZone=America/New_York;
-- upgrade: 2.4 3.2 changes daylight-saving-day
SELECT hour(CAST(s AS TIMESTAMP) + INTERVAL 1 DAY) FROM VALUES ('2020-03-07 12:00:00') t(s);
