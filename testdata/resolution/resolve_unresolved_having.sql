CREATE TABLE shops (id INT, city STRING) USING parquet;

-- fires: ResolveUnresolvedHaving
SELECT explode(array(id)) AS n FROM shops GROUP BY id HAVING n > 0;

-- does-not-fire: ResolveUnresolvedHaving
SELECT id FROM shops GROUP BY id HAVING id > 0;
