-- record: result
SELECT array('a', NULL), map(2, 'b', 1, NULL), named_struct('n', 1.50, 'd', date '2020-01-02', 'l', array(array(1)));
SELECT array(1, 2)[1], element_at(array(1, 2), -1), array(named_struct('a', 1)).a, size(cast(NULL AS array<int>)), size(map(1, 2));
SELECT array(1, 2)[2];
SELECT map('a', 1)['b'];
SELECT element_at(array(1), 0);
SELECT map_keys(map(1, 'a', 1, 'b'));
SELECT map(NULL + 1, 'a');
SELECT sort_array(array(3, NULL, 1)), sort_array(array(3, NULL, 1), false), array_sort(array(3, NULL, 1)), array_max(array(3, NULL)), reverse(array(1, 2)), slice(array(1, 2, 3), -2, 5);
SELECT array_contains(array(1, NULL), 2), array_position(array(NULL, 5), 5), array_remove(array(1, NULL, 1), 1), array_distinct(array(2, NULL, 2, NULL)), arrays_overlap(array(1), array(NULL, 2));
SELECT array_union(array(1, 1), array(2, NULL)), array_intersect(array(1, NULL, 2), array(NULL, 2)), array_except(array(1, 1, 2), array(2)), concat(array(1), array(2)), flatten(array(array(1), array(2)));
SELECT array_join(array('a', NULL, 'b'), '-'), array_join(array('a', NULL), '-', '?'), array_repeat('x', 2), arrays_zip(array(1, 2), array('a'));
SELECT sequence(3, 1), sequence(1, 10, 4), sequence(date '2020-01-30', date '2020-02-01'), sequence(date '2020-01-15', date '2020-03-31', INTERVAL 1 MONTH);
SELECT sequence(1, 3, -1);
SELECT map_values(map(1, 'a')), map_from_arrays(array(1), array('a')), map_concat(map(1, 'a'), map(2, 'b')), map_from_entries(array((1, 'a')));
SELECT transform(array(5, 6), (x, i) -> x * i), filter(array(1, NULL, 3), x -> x > 1), exists(array(1, NULL), x -> x > 1), aggregate(array(1, 2), 10, (sum, x) -> sum + x, sum -> -sum), zip_with(array(1), array(2, 3), (a, b) -> a + b);
SELECT forall(array(2, NULL), x -> x > 1), array_sort(array('bb', 'a', 'cc'), (l, r) -> length(r) - length(l)), map_filter(map(1, 2, 3, 1), (k, v) -> k < v), transform_keys(map(1, 2), (k, v) -> k + v), map_zip_with(map(1, 2), map(3, 4), (k, a, b) -> coalesce(a, b));
SELECT array_insert(array(1, 2), -1, 9), array_insert(array(1), 3, 9), array_insert(array(1), -3, 9), array_append(array(1), NULL), array_compact(array(NULL, 1)), get(array(1), 4), try_element_at(array(1), 4);
