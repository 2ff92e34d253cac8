"""The sweep's comparison, on made-up answers in place of Spark's."""

import argparse
import unittest
from pathlib import Path
from unittest import mock

from harness import product
from harness.sweep import command, differences, recording, scripts, values
from harness.sweep.probes import Probe

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--binary", type=Path, default=product.DEFAULT_BINARY)
BINARY = parser.parse_args().binary


def computed(type_, *first):
    rest = len(values.groups(["i32"], False)) - len(first)
    return {"type": type_, "results": [*first, *["0"] * rest]}


def found(old, new):
    return [(each.kind, each.is_rare)
            for each in differences.of_probe(Probe("abs", "abs(i32)"), old, new)]


class Sweep(unittest.TestCase):
    def test_only_a_difference_on_an_awkward_value_is_rare(self):
        self.assertEqual(found(computed("int", "1"), computed("int", "2")), [("changes", False)])
        self.assertEqual(found(computed("int"), computed("int", "0", "0", "0", "!Overflow")),
                         [("fails", True)])
        self.assertEqual(found(computed("int"), {"rejected": "no"}), [("breaks", False)])

    def test_last_digits_addresses_and_old_failures_are_no_difference(self):
        for type_, old, new in (("double", "18.520259177452136", "18.520259177452132"),
                                ("string", "'[B@6b9fc5c7'", "'[B@47c06b1a'"),
                                ("int", "!Overflow", "1")):
            self.assertEqual(found(computed(type_, old), computed(type_, new)), [])

    def test_a_statement_is_listed_unless_it_or_a_write_before_it_has_a_finding(self):
        script = [("plain", ["SELECT id FROM range(1)", "SELECT size(array(id)) FROM range(1)"]),
                  ("written", ["CREATE TABLE t USING parquet AS SELECT 'it''s' AS s",
                               "SELECT s FROM t"])]
        rows = {"3.5": ["{0}", "{1}", "", "{'its'}"], "4.1": ["{7}", "{1}", "", "{'it's'}"]}

        def run_scripts(release, *_):
            return [[{"rows": [row]} for row in rows[release]]]

        with (mock.patch.object(scripts, "scripts", lambda: [script]),
              mock.patch.object(recording, "run_scripts", run_scripts)):
            compared = list(command.Sweep(BINARY, [], "").run("3.5", "4.1"))
        self.assertEqual([(each.statement, is_told) for each, is_told in compared if each],
                         [("SELECT id FROM range(1)", False), ("SELECT s FROM t", True)])

    def test_the_binary_cuts_each_script_as_the_harness_does(self):
        for script in scripts.scripts()[1:]:
            statements = scripts.statements_of(script)
            answers = product.ask(BINARY, "check", "-", script=";\n".join(statements), mode="hive")
            self.assertEqual(len(answers), len(statements), script[0][0])


unittest.main(argv=["sweep"])
