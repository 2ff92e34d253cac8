CREATE TABLE adverts (zip STRING, taps INT, shown INT, `größe` DECIMAL(6,2)) USING parquet;
SELECT coalesce(zip, 0) AS zip, taps / shown AS rate, `größe` / shown AS share
FROM adverts
WHERE taps > 1 + 1 AND shown IN (SELECT taps FROM adverts);
