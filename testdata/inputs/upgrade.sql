CREATE TABLE adverts (zip STRING, taps INT, shown INT) USING parquet;
SELECT coalesce(zip, 0) AS zip FROM adverts;
SELECT taps / shown AS rate FROM adverts;
