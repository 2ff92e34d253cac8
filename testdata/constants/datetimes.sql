-- record: result
SELECT '2022-11-12 23:33:55' - INTERVAL 3 YEAR;
SELECT year('2021-01-03'), quarter('2021-10-03'), weekofyear('2021-01-03'), dayofweek('2021-01-03'), weekday('2021-01-03'), dayofyear('2020-12-31'), hour('2021-01-03 17:01:02');
SELECT date_add('2020-02-28', 2), datediff('2020-03-01', '2019-03-01'), last_day('2020-02-03'), next_day('2021-01-03', 'su'), add_months('2019-02-28', 1), add_months('2020-01-31', 1);
SELECT months_between('2020-03-31', '2020-02-29'), months_between('2020-03-15 12:00:00', '2019-12-20'), months_between('2020-03-15', '2019-12-20', false);
SELECT trunc('2020-08-19', 'MM'), trunc('2020-08-19', 'week'), trunc('2020-08-19', 'x'), date_trunc('quarter', '2020-08-19 10:11:12'), date_trunc('minute', '2020-08-19 10:11:12');
SELECT timestamp '2020-01-31 10:00:00' + INTERVAL 1 MONTH, timestamp '2020-01-31 10:00:00' - INTERVAL 36 HOURS, date '2020-01-31' + INTERVAL 1 DAY;
SELECT date '2020-03-01' - date '2019-01-31', timestamp '2020-03-01 00:00:00' - timestamp '2020-02-27 12:00:00.5';
SELECT INTERVAL 14 MONTHS, -INTERVAL 90 MINUTES, INTERVAL 1 DAY + INTERVAL 2 HOURS;
SELECT INTERVAL 3 MONTHS * 1.5, INTERVAL 1 DAY / 7, extract(HOUR FROM INTERVAL 1 DAY 30 HOURS), extract(SECOND FROM timestamp '2020-01-01 00:00:07.5');
SELECT make_date(2020, 2, 29), make_timestamp(2020, 12, 31, 23, 59, 60), make_interval(1, 2, 3, 4, 5, 6, 7.5), timestamp_seconds(1.5), unix_millis(timestamp '1969-12-31 23:59:59.9999');
SELECT make_date(2021, 2, 29);
SELECT date_format('2021-03-04 15:06:07.089', 'yyyy/MM/dd HH:mm:ss.SSS'), date_format('2021-03-04 00:06:07', "EEE d MMMM yy, h 'o''clock' a XXX"), from_unixtime(86400, 'D');
SELECT date_format('2021-01-03', 'YYYY-b');
SELECT to_date('20210304', 'yyyyMMdd'), to_timestamp('4 mar 2021 03:04 PM', 'd MMM yyyy hh:mm a'), unix_timestamp('2021-03-04 05:06:07'), to_timestamp('2021-03-04 05+02:00', 'yyyy-MM-dd HHXXX');
-- differs: result 3.0
SELECT to_date('2021-3-4', 'yyyy-MM-dd');
-- differs: result 3.0
SELECT to_date('2021-03-04 05:06', 'yyyy-MM-dd');
SELECT to_date('2021-02-30', 'yyyy-MM-dd');
SELECT to_timestamp('2021-03-04 05:06:07.8', 'yyyy-MM-dd HH:mm:ss.SSS');
SELECT from_utc_timestamp('2021-07-01 00:00:00', 'Asia/Tokyo'), to_utc_timestamp('2021-07-01 00:00:00', 'America/New_York');
SET spark.sql.legacy.timeParserPolicy = LEGACY;
SELECT to_date('2021-3-4 rest', 'yyyy-MM-dd'), date_format('2021-03-04', 'u');
SET spark.sql.session.timeZone = America/Los_Angeles;
SELECT string(timestamp(0)), bigint(timestamp('2021-03-14 02:30:00')), bigint(timestamp('2021-11-07 01:30:00')), hour(timestamp(0)), string(date(timestamp(0)));
SELECT string(timestamp('2021-03-13 12:00:00') + INTERVAL 1 DAY), string(timestamp('2021-03-13 12:00:00') + INTERVAL 23 HOURS);
