CREATE OR REPLACE VIEW sales.spending AS
SELECT customer_id, sum(amount) AS spent
FROM sales.orders
GROUP BY customer_id;
