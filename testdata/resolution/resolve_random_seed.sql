-- fires: ResolveRandomSeed
SELECT uuid() AS token;

-- does-not-fire: ResolveRandomSeed
SELECT rand(7) AS draw;
