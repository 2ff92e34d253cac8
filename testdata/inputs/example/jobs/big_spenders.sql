-- The view comes from views.sql, which sorts later.
CREATE TEMPORARY FUNCTION mask_email AS 'com.example.MaskEmail';

SELECT mask_email(c.email, 2) AS email, s.spent
FROM sales.spending s
JOIN main.crm.customers c ON c.id = s.customer_id
WHERE s.spent > 1000
