-- fires: ResolveInlineTables
SELECT * FROM VALUES (1, 'a'), (2.5, NULL) AS v(n, s);

-- does-not-fire: ResolveInlineTables
SELECT 1, 'a';

VALUES (1), (2, 3);

SELECT count(*) FROM VALUES (current_timezone()), (upper(current_database()));
SELECT * FROM VALUES (1, current_timestamp()), (2L, current_date());
SELECT * FROM VALUES (CAST(1 AS FLOAT)), (2);
