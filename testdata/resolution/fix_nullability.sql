-- fires: FixNullability
SELECT * FROM (SELECT 1 AS m, 2 AS x) a FULL JOIN (SELECT 1 AS m, 3 AS y) b USING (m);

-- does-not-fire: FixNullability
SELECT n FROM (SELECT 1 AS m) a JOIN (SELECT 2 AS n) b ON m = n;
