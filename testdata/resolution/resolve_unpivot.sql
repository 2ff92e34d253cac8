-- fires: ResolveUnpivot
-- differs: rules 3.4
SELECT * FROM (SELECT 1 AS a, 2 AS b) UNPIVOT INCLUDE NULLS (amount FOR kind IN (a, b AS other));

-- does-not-fire: ResolveUnpivot
SELECT stack(2, 'a', 1, 'b', 2);
