-- the tables that the queries below share
CREATE TABLE a (k INT, n INT, s STRING, x DOUBLE, d DATE, ts TIMESTAMP, m DECIMAL(9,2)) USING parquet;
INSERT INTO a VALUES
  (1, 10, 'ab', 0.0D, DATE '2021-01-31', TIMESTAMP '2021-01-31 10:00:00.5', 1.25),
  (1, NULL, 'a', -0.0D, DATE '2021-03-01', TIMESTAMP '2021-03-01 00:00:00', 2.50),
  (2, 30, '', double('NaN'), DATE '1969-12-31', TIMESTAMP '1969-12-31 23:59:59.5', -0.05),
  (3, 2147483647, 'B', 2.5D, DATE '2020-02-29', TIMESTAMP '2020-02-29 23:00:00', 9999999.99),
  (NULL, 50, NULL, NULL, NULL, NULL, NULL);
CREATE TABLE b (k INT, n INT, s STRING) USING parquet;
INSERT INTO b VALUES (1, 10, 'ab'), (1, 20, 'A'), (2, NULL, NULL), (4, 40, 'd'), (NULL, 5, 'e');
CREATE TABLE e (k INT, n INT) USING parquet;
CREATE TABLE nest (k INT, ints ARRAY<INT>, rec STRUCT<p: INT, q: STRING>,
  recs ARRAY<STRUCT<p: INT, q: ARRAY<INT>>>, kv MAP<STRING, INT>, doc STRING) USING parquet;
INSERT INTO nest VALUES
  (1, array(2, NULL, 1), struct(1, 'u'), array(struct(1, array(1, 2)), struct(2, array(3))),
   map('v', 1, 'u', 2), '{"p": 1, "q": "x", "r": {"p": "y", "t": 2}, "l": [1, "z"]}'),
  (2, array(3, 3), struct(NULL, NULL), array(struct(NULL, NULL)), map('u', 2, 'v', 1), '{"p": 2'),
  (3, slice(array(1), 1, 0), NULL, NULL, map('w', NULL), '{"p": "", "q": null, "P": 3}'),
  (4, NULL, NULL, NULL, NULL, '');

-- scalar subqueries
SELECT k, (SELECT count(*) + 1 FROM b WHERE b.k = a.k) FROM a;
SELECT k, (SELECT count(*) FROM b WHERE b.k = a.k HAVING count(*) > 0) FROM a;
SELECT k, (SELECT count(*) FROM b WHERE b.k = a.k HAVING count(*) < 2) FROM a;
SELECT k, (SELECT count(*) FROM b WHERE b.k = a.k GROUP BY b.k) FROM a;
SELECT k, (SELECT coalesce(sum(b.n), 0) FROM b WHERE b.k = a.k GROUP BY b.k) FROM a;
SELECT k, (SELECT coalesce(max(b.n), 0) FROM b WHERE b.k = a.k) FROM a;
SELECT k, (SELECT max(b.n) IS NULL FROM b WHERE b.k = a.k) FROM a;
SELECT k, (SELECT size(collect_list(b.n)) FROM b WHERE b.k = a.k) FROM a;
SELECT k, (SELECT approx_count_distinct(b.n) FROM b WHERE b.k = a.k) FROM a;
SELECT k, (SELECT sum(c) FROM (SELECT count(*) c FROM b WHERE b.k = a.k) u) FROM a;
SELECT k, (SELECT count(*) FROM b WHERE b.k = a.k AND false) FROM a;
SELECT k, (SELECT count(*) FROM b WHERE b.k <=> a.k) FROM a;
SELECT k, (SELECT count(*) FROM b WHERE b.k % 2 = a.k) FROM a;
SELECT k, (SELECT sum(b.n) FROM b WHERE CAST(b.k AS STRING) = a.s) FROM a;
SELECT k, (SELECT count(*) FROM b WHERE b.k = a.k GROUP BY 'c') FROM a;
SELECT k, (SELECT count(*) FROM b WHERE b.k = a.k AND b.n = 10 GROUP BY b.n) FROM a;
SELECT k, (SELECT count(*) FROM b WHERE b.k + b.n = a.k + 10 GROUP BY b.k) FROM a;
SELECT k, (SELECT count(*) FROM b WHERE b.k = a.k) FROM a GROUP BY k;
SELECT k, (SELECT b.n FROM b WHERE b.k = a.k ORDER BY b.n LIMIT 1) FROM a;
SELECT k FROM a WHERE (SELECT count(*) FROM b WHERE b.k = a.k) = 0;
SELECT k, (SELECT count(*) FROM e), (SELECT sum(n) FROM e), (SELECT max(k) FROM b WHERE n > 10) FROM a;
SELECT k, (SELECT n FROM b) FROM e;
SELECT k, IF(k > 9, (SELECT n FROM b), 0) FROM a;

-- IN and EXISTS
SELECT k, n IN (SELECT n FROM b) FROM a;
SELECT k, n NOT IN (SELECT n FROM b) FROM a;
SELECT k, n NOT IN (SELECT n FROM e) FROM a;
SELECT k, CASE WHEN n NOT IN (SELECT n FROM b) THEN 1 ELSE 0 END FROM a;
SELECT k FROM a WHERE n NOT IN (SELECT n FROM b) OR k = 2;
SELECT k FROM a WHERE (n IN (SELECT n FROM b)) IS NULL;
SELECT k FROM a WHERE NOT (n IN (SELECT n FROM b) AND k = 3);
SELECT k FROM a WHERE (n NOT IN (SELECT n FROM b)) = true;
SELECT k FROM a WHERE (k, n) NOT IN (SELECT k, n FROM b);
SELECT k FROM a WHERE n NOT IN (SELECT n FROM b WHERE b.k = a.k);
SELECT k FROM a WHERE k NOT IN (SELECT count(*) FROM b WHERE b.k = a.k);
SELECT k FROM a WHERE k IN (SELECT max(k) FROM b WHERE b.k = a.k GROUP BY n);
SELECT k FROM a WHERE NOT EXISTS (SELECT max(n) FROM b WHERE b.k = a.k);
SELECT k FROM a WHERE EXISTS (SELECT 1 FROM b WHERE b.k = a.k HAVING count(*) = 0);
SELECT k FROM a WHERE EXISTS (SELECT 1 FROM b WHERE b.k > a.k GROUP BY n HAVING count(*) > 1);
SELECT k FROM a WHERE EXISTS (SELECT count(*) FROM b WHERE b.k >= a.k HAVING count(*) > 2);
SELECT k FROM a WHERE EXISTS (SELECT DISTINCT n FROM b WHERE b.k = a.k);
SELECT k FROM a WHERE EXISTS (SELECT 1 FROM b LEFT JOIN e ON b.k = e.k WHERE b.n = a.n OR e.n = a.k);
SELECT k FROM a WHERE k IN (SELECT k FROM b ORDER BY n DESC LIMIT 2);
SELECT k FROM a WHERE CAST(NULL AS INT) NOT IN (SELECT k FROM e);
SELECT a.k FROM a JOIN b ON a.k = b.k AND a.n NOT IN (SELECT n FROM e);
SELECT a.k, b.k FROM a LEFT JOIN b ON a.k = b.k AND b.n IN (SELECT n FROM a);
SELECT k, c FROM a, LATERAL (SELECT count(*) c FROM b WHERE b.k = a.k);
SELECT k, c FROM a LEFT JOIN LATERAL (SELECT count(*) c FROM b WHERE b.k = a.k GROUP BY b.k);

-- aggregates
SELECT count(DISTINCT 1), count(DISTINCT 2, 3) FROM e;
SELECT count(DISTINCT k), count(DISTINCT 1), sum(n) FROM e;
SELECT k, count(DISTINCT 2), count(DISTINCT 2, 3), sum(DISTINCT 1) FROM a GROUP BY k;
SELECT count(DISTINCT k), count(DISTINCT n), first(s), last(s), last(n, true) FROM a;
SELECT count(DISTINCT k), count(DISTINCT n), size(collect_list(coalesce(s, '?'))), count(1) FROM a;
SELECT count(DISTINCT k) FILTER (WHERE n > 10), count(DISTINCT n), sum(1) FILTER (WHERE k = 1) FROM a;
SELECT count(NULL), count(DISTINCT NULL), count(k, n), count(DISTINCT k, n) FROM a;
SELECT sum(m), avg(m), avg(DISTINCT m), sum(m * m), avg(m / 3) FROM a;
SELECT avg(CAST(m AS DECIMAL(12,2))), sum(CAST(m AS DECIMAL(18,2))) FROM a;
SELECT k FROM a WHERE k > 9 GROUP BY 1 HAVING count(*) = 0;
SELECT 1 FROM e HAVING true;
SELECT 'c', count(*) FROM e GROUP BY 1;
SELECT k IS NULL, count(*) FROM a GROUP BY k IS NULL HAVING NOT (k IS NULL);
SELECT NOT (k IS NULL), count(*) FROM a GROUP BY k IS NULL;
SELECT sum(n) AS n FROM b GROUP BY k HAVING n > 20;
SELECT k + 1 AS k FROM b GROUP BY k HAVING k > 2;
SELECT -k AS k FROM b GROUP BY k ORDER BY max(k) LIMIT 2;
SELECT DISTINCT x FROM a;
SELECT max(x), min(x), count(DISTINCT x), count(DISTINCT array(x)) FROM a WHERE k = 1;
SELECT percentile_approx(n, 0.5), percentile_approx(n, array(0.25, 0.75)), percentile(n, 0.5) FROM b;
SELECT approx_count_distinct(id), percentile_approx(id, 0.9, 100) FROM range(0, 20000, 1, 2);
SELECT count(DISTINCT kv) FROM nest;
SELECT mode(k), mode(n), mode(s) FROM b;
SELECT max_by(n, k), min_by(n, k) FROM b;

-- grouping sets and pivots
SELECT count(*) FROM e GROUP BY GROUPING SETS (());
SELECT k, count(*) FROM e GROUP BY ROLLUP(k);
SELECT k, s, CAST(grouping_id() AS INT) FROM b GROUP BY s, k GROUPING SETS ((k), (k, s));
SELECT k, s, CAST(grouping__id AS INT) FROM b GROUP BY k, s GROUPING SETS ((s));
SELECT k, s, CAST(grouping__id AS INT) FROM b GROUP BY GROUPING SETS ((s), (k));
SELECT k, count(*) FROM b GROUP BY GROUPING SETS ((k), (k), ());
SELECT k, sum(k) FROM b GROUP BY CUBE(k) HAVING sum(k) > 1;
SELECT sum(n) AS k FROM b GROUP BY ROLLUP(k) HAVING k > 3;
SELECT k, count(*) FROM b GROUP BY ROLLUP(k) HAVING k IS NULL;
SELECT 1 AS c, k, count(*) FROM b GROUP BY ROLLUP(1, k);
SELECT c, count(*) FROM (SELECT 'c' AS c, k FROM b) u GROUP BY CUBE(c);
SELECT * FROM b PIVOT (count(n) FOR k IN (1, 2, 9));
SELECT * FROM b PIVOT (sum(n) FOR k IN (1, NULL));
SELECT * FROM (SELECT k, s FROM b) u PIVOT (max(s) FOR k IN (1, NULL));
SELECT * FROM (SELECT n, s FROM b) u PIVOT (sum(n) FOR s IN ('ab', NULL));
SELECT * FROM (SELECT k, x FROM a) u PIVOT (count(k) FOR x IN (0.0D, double('NaN')));
SELECT * FROM (SELECT k, n FROM b) u PIVOT (coalesce(sum(n), 0) FOR k IN (1, 9));

-- windows
SELECT k, ntile(3) OVER (ORDER BY n) FROM b LIMIT 2;
SELECT k, percent_rank() OVER (ORDER BY n), cume_dist() OVER (ORDER BY n) FROM b LIMIT 2;
SELECT * FROM (SELECT n, row_number() OVER (ORDER BY n) r, percent_rank() OVER (ORDER BY n) p FROM b) u WHERE r < 3;
SELECT * FROM (SELECT n, rank() OVER (ORDER BY n) r, lead(n) OVER (ORDER BY n) l FROM b) u WHERE r = 2;
SELECT * FROM (SELECT n, row_number() OVER (ORDER BY n) r, count(*) OVER () c FROM b) u WHERE r = 1;
SELECT n, count(*) OVER (ORDER BY n RANGE BETWEEN 10 PRECEDING AND 10 FOLLOWING) FROM a;
SELECT d, count(*) OVER (ORDER BY d RANGE BETWEEN 30 PRECEDING AND CURRENT ROW) FROM a;
SELECT k, count(*) OVER (ORDER BY ts RANGE BETWEEN INTERVAL 1 MONTH PRECEDING AND CURRENT ROW) FROM a;
SELECT k, count(*) OVER (ORDER BY m DESC RANGE BETWEEN 1 PRECEDING AND 2 FOLLOWING) FROM a;
SELECT n, first(s) OVER (ORDER BY n ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING), first(s) OVER (ORDER BY n) FROM b;
SELECT n, first(s) OVER (ORDER BY n ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) FROM b;
SELECT n, lag(s, 0) OVER (ORDER BY n), lead(s, 9, 'z') OVER (ORDER BY n), lag(n, 1, k) OVER (ORDER BY n) FROM b;
SELECT n, lead(s, 2) IGNORE NULLS OVER (ORDER BY n), lag(s, 2) IGNORE NULLS OVER (ORDER BY n) FROM b;
SELECT n, nth_value(s, 2) OVER (ORDER BY n), nth_value(s, 9) OVER (ORDER BY n ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) FROM b;
SELECT k, nth_value(k, 2) OVER (ORDER BY k) FROM b;
SELECT k, sum(m) OVER (PARTITION BY k), avg(m) OVER (PARTITION BY k) FROM a;
SELECT k, count(*) OVER () FROM b GROUP BY k HAVING k > 1;
SELECT explode(array(1)) AS i, k, count(*) OVER () AS c FROM b GROUP BY k HAVING k > 1;
SELECT explode(ints) AS i, count(*) OVER () AS c FROM nest;
SELECT n + 1 AS n, sum(n) OVER (ORDER BY n) FROM b;

-- joins and set operations
SELECT * FROM a NATURAL JOIN (SELECT k AS K, s AS t FROM b) u;
SELECT k, a.n, b.n FROM a FULL JOIN b USING (k) WHERE k > 2;
SELECT a.k, b.k FROM a FULL JOIN b USING (k);
SELECT b.* FROM a LEFT JOIN b USING (k);
SELECT k FROM a RIGHT JOIN b USING (k) ORDER BY a.k, k LIMIT 3;
SELECT a.k, c FROM a LEFT JOIN (SELECT k, 7 AS c FROM b) u ON a.k = u.k WHERE c IS NULL;
SELECT a.k FROM a LEFT JOIN b ON a.k = b.k WHERE coalesce(b.n, 0) = 0;
SELECT a.k FROM a LEFT JOIN b ON a.k = b.k WHERE NOT (b.n IS NOT NULL AND b.n > 10);
SELECT a.k FROM a LEFT ANTI JOIN e ON a.k = e.k OR true;
SELECT k FROM (SELECT k, count(*) c FROM a GROUP BY k) u LEFT SEMI JOIN b ON u.c = b.k;
SELECT c FROM (SELECT count(*) c FROM a) u LEFT ANTI JOIN e ON true;
SELECT count(*) FROM a JOIN a u ON a.x = u.x;
SELECT count(*) FROM nest JOIN nest u ON nest.rec = u.rec;
SELECT k FROM a EXCEPT SELECT k FROM a WHERE n > 10;
SELECT k, n FROM a WHERE k > 0 EXCEPT SELECT k, n FROM a WHERE s LIKE 'a%' AND n > 0;
SELECT k FROM a EXCEPT ALL SELECT k FROM b;
SELECT k, k FROM a UNION SELECT k, n FROM b;
SELECT k, k FROM a UNION SELECT k, n FROM b UNION SELECT n, k FROM b;
SELECT * FROM (SELECT k AS p, k AS q FROM a UNION ALL SELECT k, n FROM b) u WHERE q > 5;
SELECT k FROM a UNION SELECT s FROM b WHERE false UNION SELECT 1.0;
SELECT 1 AS c UNION SELECT 1.0 UNION SELECT '1';
SELECT x FROM a WHERE k = 1 UNION SELECT 0.0D;
SELECT * FROM (SELECT k FROM b ORDER BY n LIMIT 4) u ORDER BY k DESC LIMIT 2;
SELECT collect_list(n) FROM (SELECT n FROM b ORDER BY n DESC) u;
SELECT k, collect_list(n) FROM (SELECT * FROM b DISTRIBUTE BY k SORT BY n DESC) u GROUP BY k;
SELECT first(u.n) FROM (SELECT * FROM b ORDER BY n DESC) u JOIN (SELECT max(k) j FROM a) w ON u.k < w.j;

-- predicates and casts that the optimizer rewrites
SELECT k, CAST(k AS BIGINT) IN (1, 5000000000), CAST(k AS BIGINT) NOT IN (5000000000, NULL) FROM a;
SELECT k, CAST(n AS FLOAT) = 2147483648, CAST(k AS DOUBLE) > double('NaN'), k < 1.5, n >= 2147483647.5 FROM a;
SELECT k, CAST(ts AS DATE) = DATE '1969-12-31', CAST(ts AS DATE) <= DATE '2021-01-31', d < TIMESTAMP '2021-01-31 01:00:00' FROM a;
SELECT k, x IN (0.0D, double('NaN')), x IN (0D, 1D, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, double('NaN')) FROM a;
SELECT k FROM a WHERE x = 0.0D;
SELECT k FROM a WHERE x > 1 OR x = double('NaN');
SELECT k FROM a WHERE x IN (0D, 1D, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, 11D);
SELECT k FROM a WHERE NOT (k <=> 1) AND NOT (n IN (10, 30));
SELECT k, (k > 1) = true, (k > 1) <=> false, NOT (k > 1) <=> true, IF(k > 1, true, false), IF(k > 1, NULL, false) FROM a;
SELECT k, k > 1 AND NOT k > 1, k > 1 OR NOT k > 1, k = k, k = 1 AND k = 2 FROM a;
SELECT k FROM a WHERE NOT (k = 1 AND k = n);
SELECT k, s LIKE 'a%a', s LIKE '%%', s LIKE '_%', s LIKE '', s NOT LIKE 'a%b' FROM a;
SELECT k, s LIKE ALL ('a%', NULL), s NOT LIKE ANY ('a%', '%b'), s NOT LIKE ALL ('a%', NULL) FROM a;
SELECT k, upper(lower(s)), concat(s, concat('', s)), CAST(CAST(m AS INT) AS STRING), CAST(CAST(k AS BOOLEAN) AS INT) FROM a;
SELECT k, m * 3 / 7, m / 3 * m, (m + 1) % 0.7, -m * 1.5 FROM a;
SELECT k, 1 + (k + 2) + 3, k * 0, k - k, x * 0, x + 0 FROM a;
SELECT count(*) FROM (SELECT rand(1) AS r FROM range(0, 100, 1, 1)) u WHERE r < 0.5 AND r > 0.2;
SELECT count(*) FROM range(0, 100, 1, 1) WHERE nullif(rand(1) < 0.5, false);
SELECT count(*) FROM range(0, 100, 1, 1) WHERE CASE floor(rand(1) * 2) WHEN 0 THEN true WHEN 1 THEN true END;
WITH r AS (SELECT id, monotonically_increasing_id() AS i, rand() AS x FROM range(0, 9, 1, 1)) SELECT count(*) FROM r JOIN r u ON r.x = u.x;
SELECT count(DISTINCT current_timestamp()), bool_and(now() = current_timestamp()) FROM a;

-- nested values
SELECT k, r.p FROM nest LATERAL VIEW OUTER explode(recs) u AS r;
SELECT k, i FROM nest LATERAL VIEW explode(recs) u AS r LATERAL VIEW OUTER explode(r.q) w AS i;
SELECT k, p, i FROM nest LATERAL VIEW OUTER posexplode(ints) u AS p, i;
SELECT inline_outer(recs) FROM nest;
SELECT k, inline(array(rec, named_struct('p', 5, 'q', 'z'))) FROM nest WHERE k < 3;
SELECT k, rec IS NULL, rec.p, recs.p, recs[0].p FROM nest WHERE k < 3 OR rec IS NULL;
SELECT k FROM nest WHERE rec IS NOT NULL AND rec.p IS NULL;
SELECT k, map(k, 1, 9, 2)[k], array(k, 2)[0], named_struct('p', k).p, map('u', k)['v'] FROM nest;
SELECT k, rec = named_struct('p', CAST(NULL AS INT), 'q', CAST(NULL AS STRING)), ints = array(2, NULL, 1), (k, rec.p) IN ((2, 1), (1, 1)) FROM nest;
SELECT k, array_sort(ints, (l, r) -> l - r) FROM nest;
SELECT k, array_sort(ints), array_distinct(ints), array_except(ints, array(1)), array_intersect(ints, ints), array_union(ints, ints) FROM nest;
SELECT k, transform(ints, (i, p) -> i + p), filter(ints, i -> i > k), aggregate(ints, 0, (t, i) -> t + i), zip_with(ints, ints, (l, r) -> l) FROM nest;
SELECT k, transform(recs, r -> transform(r.q, i -> i + r.p)), transform(ints, k -> k) FROM nest;
SELECT k, map_keys(map_zip_with(kv, map('z', 1, 'c', 2, 'm', 3, 'b', 4, 'y', 5), (j, l, r) -> l)) FROM nest;
SELECT k, to_json(arrays_zip(ints, recs.p)), to_json(struct(rec.p, k + 1, ints[0])) FROM nest WHERE k < 3;
SELECT k, to_json(struct(x, d, ts, m)), to_json(map(d, ts)), to_json(array(ts)) FROM a WHERE k > 0;
SELECT k, to_csv(struct(x, d, ts, m, s)) FROM a WHERE k > 0;

-- JSON
SELECT k, from_json(doc, 'p INT, q INT').p FROM nest;
SELECT k, from_json(doc, 'p INT, q INT') FROM nest;
SELECT k, from_json(doc, 'q STRING, r STRUCT<p: INT, t: INT>').r.t FROM nest;
SELECT k, from_json(doc, 'l ARRAY<INT>, p INT') FROM nest;
SELECT k, from_json(doc, 'r MAP<STRING, INT>, p INT') FROM nest;
SELECT k, from_json(doc, 'MAP<STRING, STRING>') FROM nest;
SELECT k, from_json(doc, 'q INT, _corrupt_record STRING')._corrupt_record FROM nest;
SELECT k, from_json(doc, 'p INT, q INT', map('mode', 'FAILFAST')).p FROM nest WHERE k = 1;
SELECT k, from_json(doc, 'p INT', map('mode', 'DROPMALFORMED')).p FROM nest WHERE k = 1;
SELECT k, from_json(to_json(rec), 'p INT, q STRING'), to_json(from_json(doc, 'p INT')) FROM nest;
SELECT k, get_json_object(doc, '$.q'), get_json_object(doc, '$.l[*]'), get_json_object(doc, '$.*'), get_json_object(doc, '$. p'), get_json_object(doc, '$') FROM nest;

-- dates and times
SELECT k, ts - INTERVAL 1 MONTH, ts + INTERVAL 36 HOURS, months_between(ts, d), last_day(ts), datediff(ts, d) FROM a;
SELECT k, unix_timestamp(ts), CAST(ts AS BIGINT), CAST(ts AS DOUBLE), second(ts), date_trunc('second', ts), date_trunc('minute', ts) FROM a;
SELECT k, sequence(d, date_add(d, 70), INTERVAL 1 MONTH), sequence(ts, ts + INTERVAL 2 DAYS) FROM a;
SELECT window.start, count(*) FROM a GROUP BY window(ts, '1 day');
SELECT window.start, count(*) FROM a GROUP BY window(ts, '7 hours', '5 hours', '1 hour');
SELECT session_window.start, count(*) FROM a GROUP BY session_window(ts, '30 days');
SELECT k, hash(d, ts, m, s), hash(make_interval(0, 0, 0, k)) FROM a;

-- text of a statement
SELECT '\u0041', '\U00000041', '\101', '\200', '\%', '\q', '\0', '\Z', "p""q", 'p' 'q';
SELECT r'\n' FROM (SELECT 1 AS r) u;
SELECT 1.e2, 1e-2, .5, 1.0F, 00.10;
SELECT current_user, user, session_user, current_time FROM (SELECT 1 current_user, 2 user, 3 session_user, 4 current_time) u;
SELECT k AS all, count(*) FROM b GROUP BY all;
SELECT 2 * 3 % 4, 1 | 2 & 4, - 2 div 3, 1 < 2 = true, NOT 1 = 2 IS NULL, 'p' || 1 + 2;
SELECT k FROM b WHERE k ! IN (1);
SELECT k /* p /* q */ , n -- */
FROM b;
SELECT count(b.*) FROM b;
SELECT format_string('%0$s', s) FROM b;
SELECT decode(n, NULL, 'none', 10, 'ten', 'other') FROM b;
SELECT CAST(s AS CHAR(1)), CAST(s AS VARCHAR(1)) FROM b;

-- scripts that transform rows
SELECT TRANSFORM(k, s) USING 'cat' AS (p) FROM b;
SELECT TRANSFORM(k, s, n) USING 'cat' FROM b;
SELECT TRANSFORM(k) USING 'cat' AS (p, q) FROM b;
SELECT TRANSFORM(m, x, d, ts) USING 'cat' AS (p, q, r, t) FROM a;
SELECT TRANSFORM(k, s) ROW FORMAT DELIMITED USING 'cut -f1' AS (p) ROW FORMAT DELIMITED FROM b;
SELECT TRANSFORM(k, s) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' USING 'cat' AS (p, q) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' FROM b;
SELECT TRANSFORM(k, s) ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe' USING 'cut -f1' AS (p) FROM b;
SELECT TRANSFORM(ints, rec) ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' USING 'cat' AS (p, q) ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' FROM nest WHERE k = 1;
