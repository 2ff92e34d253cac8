-- fires: MapZipWithCoercion
SELECT map_zip_with(map(1, 'a'), map(2L, 'b'), (k, x, y) -> x);

-- does-not-fire: MapZipWithCoercion
SELECT map_zip_with(map(1, 'a'), map(2, 'b'), (k, x, y) -> x);
