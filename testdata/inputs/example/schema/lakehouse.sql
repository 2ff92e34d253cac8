-- As SHOW CREATE TABLE prints it.
CREATE TABLE `main`.`crm`.`customers` (
  `id` STRING NOT NULL,
  `email` STRING,
  `region` STRING,
  `joined` DATE)
USING delta
PARTITIONED BY (region)
TBLPROPERTIES (
  'delta.minReaderVersion' = '1',
  'delta.minWriterVersion' = '2');

CREATE TABLE lake.billing.refunds (order_id BIGINT NOT NULL, amount DECIMAL(12,2), paid_at TIMESTAMP)
USING iceberg
PARTITIONED BY (days(paid_at), bucket(16, order_id));
