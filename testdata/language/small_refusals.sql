-- releases: 3.5..
CREATE TABLE orders (id INT, note STRING, seen TIMESTAMP) USING parquet;

SELECT timestampadd('DAY', 1, seen) FROM orders;
SELECT CAST(seen AS TIMESTAMP WITHOUT TIME ZONE) FROM orders;
SELECT CAST(note AS TIME WITHOUT TIME ZONE) FROM orders;
-- differs: rules 4.1
-- unsupported: 4.2..
SELECT CAST(NULL AS GEOMETRY(ANY));
-- unsupported: 4.2..
SELECT st_srid(NULL);
SELECT sum(id) FILTER (WHERE note) FROM orders;
SELECT sum(id) FILTER (WHERE rand() > 0.5) FROM orders;
SELECT sum(id) FILTER (WHERE max(id) > 1) FROM orders;
SELECT id + count(*) FROM orders GROUP BY ALL;
SELECT * FROM orders JOIN LATERAL (SELECT id AS copy) ON rand(1) > copy;
SELECT * FROM orders UNPIVOT (amount FOR kind IN (id));
