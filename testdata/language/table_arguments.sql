-- releases: 3.5..
CREATE TABLE orders (id INT, note STRING) USING parquet;

-- differs: expression rules 3.5
SELECT * FROM explode(TABLE(orders));
-- differs: expression rules 3.5
SELECT * FROM inline(input => TABLE(SELECT id FROM orders));
SELECT * FROM explode(TABLE(nowhere));
SELECT * FROM no_such_function(TABLE(orders) PARTITION BY (id) ORDER BY (note));
SELECT * FROM explode((SELECT collect_list(id) FROM orders));
SELECT abs(TABLE(orders));
-- differs: plan 3.5
SELECT * FROM posexplode(collection => array('a', 'b'));
-- differs: plan 3.5
SELECT * FROM inline_outer(input => array(named_struct('id', 7)));

SELECT * FROM sql_keywords();
SELECT * FROM collations();
SELECT * FROM sql_keywords(1);
