CREATE TABLE t (n INT, big BIGINT, s STRING, ns ARRAY<INT>, names MAP<INT, STRING>) USING parquet;

SELECT map(), map(n, 1, big, 2.5), map_from_arrays(ns, array(s)), str_to_map(s, ';') FROM t;
SELECT map(n) FROM t;
SELECT map(n, 1, ns, 2) FROM t;
SELECT map(names, 1) FROM t;
SELECT map_from_entries(array((n, s))), map_keys(names), map_values(names) FROM t;
SELECT map_from_entries(ns) FROM t;
SELECT inline(map_entries(names)) FROM t;
SELECT map_concat(names, map(big, 'b')), map_concat() FROM t;
SELECT map_concat(names, ns) FROM t;
SELECT map_contains_key(names, big) FROM t;
SELECT map_contains_key(names, NULL) FROM t;
SELECT str_to_map(n) FROM t;
SELECT str_to_map(s, s) FROM t;
