"""Runs the built command line in a scratch folder."""

import json
import os
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests/gw/samples"
PROGRAM = os.environ.get("GRIDWRIGHT", str(ROOT / "build/bin/gridwright"))
RING_EDITS = ["block r2c2", "answer 1A CAT", "answer 3A BOW", "answer 1D CAB", "answer 2D TOW",
              "clue 1A Mouser", "clue 3A Ship's front", "clue 1D Taxi", "clue 2D Haul"]


def unpack(path):
    """A document's JSON, and its other archive members by name."""
    if not zipfile.is_zipfile(path):
        return json.loads(Path(path).read_bytes()), {}
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    return json.loads(members.pop("gridwright.json")), members


def pack(path, document, members=None):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in {"gridwright.json": json.dumps(document), **(members or {})}.items():
            archive.writestr(name, data)


class CommandTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="gridwright-test-")
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)

    def gridwright(self, *arguments, status=0, under=(), **options):
        options.setdefault("input", "")
        done = subprocess.run([*under, PROGRAM, *map(str, arguments)], capture_output=True, encoding="utf-8", **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def refusal(self, *arguments, **options):
        return self.gridwright(*arguments, status=2, **options).stderr

    def ring(self, path="ring.gw"):
        self.gridwright("edit", "-", *RING_EDITS, "-o", path, input="...\n...\n...\n")
        return Path(path)
