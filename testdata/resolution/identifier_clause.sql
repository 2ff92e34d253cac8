-- releases: 3.3..
CREATE TABLE IDENTIFIER('default' || '.orders') (id INT, item STRUCT<name: STRING>) USING parquet;

-- differs: rules 3.5..
SELECT IDENTIFIER('id'), IDENTIFIER('orders.item.name'), IDENTIFIER(lower('ABS'))(id) FROM IDENTIFIER('ord' || 'ers');
INSERT INTO IDENTIFIER('orders') SELECT * FROM orders;
SELECT 1 AS IDENTIFIER('one');
-- unsupported: 4.1..
SELECT o.IDENTIFIER('id') FROM orders AS IDENTIFIER('o');
SELECT 1 AS IDENTIFIER('a.b');
DECLARE source = 'orders';
-- differs: rules 3.5..
SELECT id FROM IDENTIFIER(source);
DROP TABLE IDENTIFIER('orders');
SELECT id FROM orders;
