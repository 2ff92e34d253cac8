-- Databricks notebook source
-- MAGIC %md
-- MAGIC # Visits; who's staying longest?

-- COMMAND ----------

CREATE WIDGET TEXT shortest DEFAULT '30'

-- COMMAND ----------

-- MAGIC %python
-- MAGIC dbutils.widgets.text("os", "android")

-- COMMAND ----------

-- DBTITLE 1,Long visits
CREATE OR REPLACE TEMPORARY VIEW long_visits AS
SELECT customer_id, seconds FROM web.clicks WHERE seconds > $shortest AND device.os = :os

-- COMMAND ----------

-- MAGIC %sql
-- MAGIC SELECT customer_id, sum(seconds) / 60 AS minutes
-- MAGIC FROM long_visits
-- MAGIC GROUP BY customer_id
