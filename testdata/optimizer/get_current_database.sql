-- record: optimized

-- fires: GetCurrentDatabase
SELECT current_database();

-- does-not-fire: GetCurrentDatabase
SELECT 1;
