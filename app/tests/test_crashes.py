"""Each statement that once ended the program gets an answer, from every command and release."""

import itertools
import json
import subprocess

from support import ROOT, EndToEnd, main

CRASHES = ROOT / "testdata/inputs/crashes.sql"
RELEASES = ["2.4", "3.1", "3.2", "3.5", "4.0", "4.1"]


class Crashes(EndToEnd):
    def test_a_declared_function_without_arguments(self) -> None:
        for signature in ("f() returns int", "f(any...) returns int"):
            [answer] = self.ask("--function", signature, "SELECT f()")
            self.assertEqual(answer["status"], "ok")

    def assert_all_answered(self, *arguments: str) -> None:
        done = subprocess.run([self.binary, *arguments, CRASHES, "--format", "json"],
                              capture_output=True, encoding="utf-8", check=False)
        self.assertIn(done.returncode, (0, 1, 3), f"{arguments}: {done.stderr}")
        self.assertNotIn("sqlexplain failed", done.stdout)
        answers = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual(len(answers), CRASHES.read_text(encoding="utf-8").count(";\n"))

    def test_explain(self) -> None:
        for release in RELEASES:
            self.assert_all_answered("--spark", release, "--optimize", "-f")

    def test_comparison(self) -> None:
        self.assert_all_answered("--spark", "3.1,4.1", "--physical", "-f")

    def test_text_and_pages(self) -> None:
        for releases, form in itertools.product(["3.2", "2.4,4.1"], ["text", "html"]):
            done = subprocess.run([self.binary, "--spark", releases, "--physical", "--format", form,
                                   "-f", CRASHES], capture_output=True, check=False)
            self.assertIn(done.returncode, (0, 1, 3), done.stderr)
            self.assertNotIn(b"sqlexplain failed", done.stdout)

    def test_check(self) -> None:
        for release in RELEASES:
            self.assert_all_answered("check", "--spark", release)

    def test_upgrade(self) -> None:
        for older, newer in itertools.combinations(RELEASES, 2):
            self.assert_all_answered("check", "--from", older, "--to", newer)


if __name__ == "__main__":
    main()
