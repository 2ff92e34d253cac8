"""What released versions stored must stay readable.

Each folder of testdata/inputs/stored holds what that release's own binary wrote with the options
below. Add one for each release, and never write an old one again.
"""

import json
import os
import resource
import shutil
import subprocess
from pathlib import Path

from support import ROOT, EndToEnd, each, main

STORED = ROOT / "testdata/inputs/stored"
DUMP = ("dump", "jobs", "--spark", "3.2", "--steps", "casts", "--optimize")
CHECK = ("check", "--from", "3.5", "--to", "4.1")
BASELINE = ("--baseline", "baseline.json")


def contents(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


class Stored(EndToEnd):
    def copy(self, release: str) -> Path:
        return shutil.copytree(STORED / release, self.folder / release)

    def releases(self) -> list[Path]:
        copies = [self.copy(folder.name) for folder in sorted(STORED.iterdir())]
        self.assertTrue(copies)
        return copies

    def test_dumps_are_up_to_date_in_each_format(self) -> None:
        for folder in self.releases():
            for form in ("text", "json"):
                done = self.call(*DUMP, "--format", form, "--out", form, "--check", cwd=folder)
                self.assertEqual(done.stdout, "")
                self.call(*DUMP, "--format", form, "--out", form, cwd=folder)
            self.assertEqual(contents(folder), contents(STORED / folder.name))

    def test_every_entry_of_a_baseline_still_matches(self) -> None:
        for folder in self.releases():
            self.call(*CHECK, "jobs", cwd=folder, code=1)
            done = self.call(*CHECK, *BASELINE, "jobs", cwd=folder)
            self.assertRegex(done.stderr, r"left out [1-9]\d* findings of baseline.json\n")

    def test_the_commands_of_the_docs_exit_as_they_did(self) -> None:
        pages = json.loads((STORED / "0.2.0/commands.json").read_text())
        for page, examples in pages.items():
            shutil.copytree(ROOT / "testdata/inputs", self.folder / page / "testdata/inputs")
            script = "".join(f"{{ {example['command']}\n}} >/dev/null 2>&1; echo $?\n"
                             for example in examples)
            codes = subprocess.check_output(
                ["bash", "-c", script], cwd=self.folder / page, stdin=subprocess.DEVNULL,
                env={"PATH": f"{self.binary.parent}:{os.environ['PATH']}"})
            self.assertEqual([int(code) for code in codes.split()], each(examples, "exit"), page)

    def test_dumps_of_a_later_version_are_refused_and_kept(self) -> None:
        folder = self.copy("0.1.0")
        for form, label in (("text", "format version "), ("json", '"format_version": ')):
            [dump] = (folder / form).iterdir()
            dump.write_text(dump.read_text().replace(f"{label}1", f"{label}999"))
            shutil.copy(dump, dump.with_name(f"left-over-{dump.name}"))
            before = contents(folder)
            for mode in ([], ["--check"]):
                done = self.call(*DUMP, "--format", form, "--out", form, *mode, cwd=folder, code=2)
                self.assertEqual(done.stderr.count("has format version 999"), 2)
            self.assertEqual(contents(folder), before)

    def test_a_baseline_of_a_later_version_is_refused(self) -> None:
        folder = self.copy("0.1.0")
        baseline = folder / "baseline.json"
        baseline.write_text(json.dumps(json.loads(baseline.read_text()) | {"version": 999}))
        self.assertRegex(self.call(*CHECK, *BASELINE, "jobs", cwd=folder, code=2).stderr,
                         "baseline.json .*version")

    def test_a_failed_update_leaves_the_old_baseline(self) -> None:
        folder = self.copy("0.1.0")
        update = (*CHECK, *BASELINE, "--update-baseline")
        self.assertIn("stays", self.call(*update, "jbos", cwd=folder, code=2).stderr)
        done = self.call(*update, "jobs", cwd=folder, code=2,
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
        self.assertIn("cannot write baseline.json", done.stderr)
        self.assertEqual(contents(folder), contents(STORED / "0.1.0"))


main()
