-- fires: StackCoercion
SELECT stack(2, 1, NULL);

-- does-not-fire: StackCoercion
SELECT stack(2, 1, 2);
