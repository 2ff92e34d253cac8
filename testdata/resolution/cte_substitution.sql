-- fires: CTESubstitution
WITH a AS (SELECT 1 AS n), b AS (SELECT n + 1 AS m FROM a) SELECT m FROM b;

-- does-not-fire: CTESubstitution
SELECT n FROM (SELECT 1 AS n) a;
