"""Follows docs/blender.md in the real Blender, and has `lunge check` play what it exports."""

import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from manual import ROOT

HERE = Path(__file__).resolve().parent
KEEP = ROOT / "games" / "keep"


def lunge(*words: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([os.environ["LUNGE_PROGRAM"], *words], capture_output=True, text=True, check=False)


def report_of(*words: str | Path) -> Any:
    done = lunge(*words, "--json")
    if not done.stdout or done.stderr:
        raise AssertionError(f"lunge {words[0]} said: {done.stderr}")
    return json.loads(done.stdout)


class Blender(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(TemporaryDirectory()))

    def export(self, name: str, *forgotten: str, source: Path | None = None) -> Path:
        out = self.folder / name
        # Debian's Blender takes its modules from the first Python on the path, which must be the one beside it.
        path = os.path.dirname(shutil.which("blender") or "") + os.pathsep + os.environ["PATH"]
        done = subprocess.run(
            ["blender", "--background", "--factory-startup", *([source] if source else []), "--python-use-system-env",
             "--python-exit-code", "1", "--python", HERE / "in_blender.py", "--", out, *forgotten],
            env={**os.environ, "PATH": path, "PYTHONPATH": str(HERE)}, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return out

    def assert_won(self, level: Path) -> None:
        report = report_of("check", level)
        self.assertEqual(report["problems"], [])
        self.assertTrue(report["completable"])

    def test_the_first_level_is_won(self) -> None:
        self.assert_won(self.export("level.glb"))

    def test_the_doorway_is_blocked_without_either_option(self) -> None:
        for option in ("Apply Modifiers", "Visible Objects"):
            with self.subTest(option):
                done = lunge("check", self.export("level.glb", option), "--budget", "5000", "--json")
                self.assertIn("no_route", [problem["type"] for problem in json.loads(done.stdout)["problems"]])

    def test_keep_is_the_export_of_its_source_and_is_won(self) -> None:
        shutil.copytree(KEEP, self.folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("keep.glb"))
        level = self.export("keep.glb", source=KEEP / "keep.blend")
        fresh, bundled = report_of("info", level), report_of("info", KEEP / "keep.glb")
        for key in ("triangles", "bounds", "objects"):
            self.assertEqual(fresh[key], bundled[key], f"export keep.blend again: its {key} have changed")
        self.assert_won(level)

    def test_the_bundled_adventure_is_won(self) -> None:
        self.assert_won(KEEP / "keep.glb")


if __name__ == "__main__":
    unittest.main()
