CREATE TABLE t (n INT, tiny TINYINT, big BIGINT, s STRING, ns ARRAY<INT>, names MAP<INT, STRING>)
  USING parquet;

SELECT size(ns), cardinality(names), size(NULL) FROM t;
SELECT array_size(names) FROM t;
SELECT element_at(ns, tiny), element_at(names, big) FROM t;
SELECT element_at(array(4, n), 1), element_at(array(4, n), -1), element_at(array(4), 3) FROM t;
SELECT element_at(ns, big) FROM t;
SELECT element_at(names, s) FROM t;
SELECT try_element_at(ns, tiny), get(ns, big), get(array(4), 0), get(array(4), 1) FROM t;

SELECT array(4, n)[1 - 1], sequence(1, 3)[0], array(4)[3] FROM t;

SET spark.sql.legacy.sizeOfNull=false;
SELECT size(ns) FROM t;

SET spark.sql.ansi.enabled=true;
SELECT element_at(map(1, 2), n), element_at(array(4), n) FROM t;
