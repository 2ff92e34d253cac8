"""Each keyword in each place where a name may stand."""

import itertools
import random

from harness import spark

POSITIONS = [
    "SELECT {0} FROM (SELECT 1 AS `{0}`) t", "SELECT t.{0} FROM (SELECT 1 AS `{0}`) t",
    "SELECT {0} + 1 FROM (SELECT 1 AS `{0}`) t", "SELECT 1, {0} FROM (SELECT 1 AS `{0}`) t",
    "SELECT {0} x FROM (SELECT 1 AS `{0}`) t", "SELECT 1 FROM (SELECT 1 AS `{0}`) t WHERE {0} = 1",
    "SELECT 1 FROM (SELECT 1 AS `{0}`) t GROUP BY {0}",
    "SELECT * FROM (SELECT 1 AS `{0}`) t ORDER BY {0}",
    "SELECT {0}", "SELECT 1 {0}", "SELECT 1 AS {0}", "SELECT id {0} FROM users",
    "SELECT id {0}, born FROM users", "SELECT 1 {0} SELECT 2", "SELECT {0} 'a'", "SELECT {0}(1)",
    "SELECT {0}.id FROM users `{0}`", "SELECT {0}.* FROM users `{0}`", "SELECT id FROM {0}",
    "SELECT id FROM users {0}", "SELECT id FROM users AS {0}", "SELECT 1 FROM (SELECT 1) {0}",
    "SELECT 1 FROM users {0} JOIN daily", "SELECT id FROM users {0} WHERE id = 1",
    "SELECT * FROM VALUES (1) t({0})", "WITH {0} AS (SELECT 1) SELECT * FROM `{0}`",
    "SELECT transform(array(1), {0} -> 1)", "SELECT named_struct('{0}', 1).{0}",
    "SELECT CAST(NULL AS STRUCT<{0}: INT>)", "SELECT CAST(NULL AS {0})", "SELECT INTERVAL 1 {0}",
    "SELECT INTERVAL 1 DAY {0}", "SELECT max(id) OVER {0} FROM users WINDOW {0} AS ()",
    "SELECT 1 FROM users LATERAL VIEW explode(array(1)) {0} AS x",
    "SELECT 1 FROM users LATERAL VIEW explode(array(1)) t {0}",
]


def placements(chance: random.Random, count: int) -> list[str]:
    """The newest release lists its keywords, which include those of the older ones."""
    listing = "SELECT concat_ws(' ', sort_array(collect_list(keyword))) FROM sql_keywords()"
    [[record]] = spark.record(spark.RELEASES[-1], [spark.Job([listing], trace=False, run=True)])
    keywords = record["rows"][0].strip("{'}").lower().split()
    pairs = list(itertools.product(POSITIONS, keywords))
    return [position.format(keyword)
            for position, keyword in chance.sample(pairs, min(count, len(pairs)))]
