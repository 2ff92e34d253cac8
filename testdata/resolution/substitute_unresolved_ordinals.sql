CREATE TABLE sales (id BIGINT, qty INT, price DECIMAL(10,2), code STRING) USING parquet;

-- fires: SubstituteUnresolvedOrdinals
SELECT code FROM sales GROUP BY 1;

SET spark.sql.orderByOrdinal=false;

-- does-not-fire: SubstituteUnresolvedOrdinals
SELECT code FROM sales ORDER BY 1;
