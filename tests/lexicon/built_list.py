"""The English list as the build made it."""
import os
from collections import namedtuple
from pathlib import Path

from sources import grid_form

Entry = namedtuple("Entry", "spelling score rating")

LINES = [line.split(";") for line in Path(os.environ["ENGLISH_LIST"]).read_text(encoding="utf-8").splitlines()]
ENTRIES = {grid_form(spelling): Entry(spelling, int(score), int(rating)) for spelling, score, rating in LINES}
