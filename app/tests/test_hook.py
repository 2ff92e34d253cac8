"""The hook definition, run by pre-commit itself from a scratch repository."""

import os
import shutil
import subprocess
import unittest

from support import ROOT, EndToEnd, main


@unittest.skipUnless(shutil.which("pre-commit"), "pre-commit is not installed")
class Hook(EndToEnd):
    def execute(self, repository: str, *arguments: str) -> subprocess.CompletedProcess:
        environment = {"PATH": f"{self.binary.parent}:{os.environ['PATH']}",
                       "HOME": str(self.folder), "GIT_CONFIG_NOSYSTEM": "1"}
        return subprocess.run(arguments, cwd=self.folder / repository, env=environment,
                              capture_output=True, encoding="utf-8", check=False)

    def commit(self, repository: str) -> subprocess.CompletedProcess:
        self.execute(repository, "git", "add", "--all")
        return self.execute(repository, "git", "-c", "user.name=Test", "-c",
                            "user.email=test@example.com", "commit", "--message=Change")

    def setUp(self) -> None:
        super().setUp()
        self.write("hooks/.pre-commit-hooks.yaml", (ROOT / ".pre-commit-hooks.yaml").read_text())
        self.execute("hooks", "git", "init")
        self.commit("hooks")
        revision = self.execute("hooks", "git", "rev-parse", "HEAD").stdout.strip()
        self.write("work/.pre-commit-config.yaml",
                   f"repos: [{{repo: '{self.folder}/hooks', rev: '{revision}',"
                   " hooks: [{id: sqlexplain-check-system, args: [--schema, tables/]}]}]")
        self.execute("work", "git", "init")
        self.execute("work", "pre-commit", "install")

    def test_only_bad_sql_stops_a_commit(self) -> None:
        self.write("work/tables/t.ddl", "CREATE TABLE t (n INT)")
        self.write("work/a job.sql", "SELECT n FROM t")
        self.write("work/notes.txt", "not SQL")
        good = self.commit("work")
        self.assertEqual(good.returncode, 0, good.stderr)
        self.assertRegex(good.stderr, r"sqlexplain check\.+Passed")
        self.write("work/tool.py", "print(1)")
        self.assertEqual(self.commit("work").returncode, 0)
        self.write("work/OLD.SQL", "SELECT oops FROM t")
        self.write("work/book.py", "# Databricks notebook source\n# MAGIC %sql SELECT ouch FROM t")
        bad = self.commit("work")
        self.assertEqual(bad.returncode, 1)
        self.assertIn("there is no column oops", bad.stderr)
        self.assertIn("there is no column ouch", bad.stderr)


main()
