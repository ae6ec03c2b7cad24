"""Installs the build in a scratch folder, and then moves it, to a path with spaces and accents."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GRIDWRIGHT_BUILD", ROOT / "build"))
CMAKE = os.environ.get("CMAKE", "cmake")


def run(*command, status=0, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, encoding="utf-8", **options)
    if done.returncode != status:
        raise AssertionError(f"{command} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done


class InstalledTest(unittest.TestCase):
    components = ()

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="gridwright-test-")
        cls.addClassCleanup(folder.cleanup)
        cls.scratch = Path(folder.name)
        for component in cls.components:
            run(CMAKE, "--install", BUILD, "--component", component, "--strip", "--prefix", cls.scratch / "first")
        cls.prefix = (cls.scratch / "first").rename(cls.scratch / "mots croisés")
        cls.program = cls.prefix / "bin/gridwright"

    def folder(self):
        return Path(tempfile.mkdtemp(prefix="à moi ", dir=self.scratch))
