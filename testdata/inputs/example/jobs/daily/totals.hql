SET hive.exec.dynamic.partition.mode=nonstrict;
SET hivevar:smallest=5;
ADD JAR /opt/udfs/masking.jar;
USE ${hiveconf:warehouse};

INSERT OVERWRITE TABLE daily_totals PARTITION (day = '${day}')
SELECT count(*), sum(amount)
FROM orders
WHERE day = '${day}' AND amount >= ${hivevar:smallest};

MSCK REPAIR TABLE daily_totals;
ANALYZE TABLE daily_totals COMPUTE STATISTICS;
SHOW PARTITIONS daily_totals;
OPTIMIZE main.crm.customers ZORDER BY (joined);
