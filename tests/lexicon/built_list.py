"""The English list as the build made it."""
import os
from collections import namedtuple
from pathlib import Path
from typing import Iterable

import labels
from sources import grid_form

Entry = namedtuple("Entry", "spelling score rating")

LANGUAGES = labels.FOLDER.parent.parent
MADE = Path(os.environ["MADE_LANGUAGES"])
LINES = [line.split(";") for line in (MADE / "en/list.dict").read_text(encoding="utf-8").splitlines()]
ENTRIES = {grid_form(spelling): Entry(spelling, int(score), int(rating)) for spelling, score, rating in LINES}


def rows_of(paths: Iterable[Path]) -> list[list[str]]:
    lines = (line for path in paths for line in path.read_text(encoding="utf-8").splitlines())
    return [line.split("\t") for line in lines if line and not line.startswith("#")]
