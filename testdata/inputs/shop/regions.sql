SELECT c.region,
       sum(o.amount) / count(*) AS average
FROM paid o
JOIN customers c ON o.customer_id = c.id
WHERE o.day >= '2024-01-01'
  AND c.region <> upper('test')
GROUP BY c.region
ORDER BY average DESC
