"""Read the model-labelled files beside this one: entries parted by commas, and comments that start with #."""
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from sources import grid_form

FOLDER = Path(__file__).parent
# A later file has the last word on an entry.
SCORED_FILES = ("rescored.txt", "added.txt", "phrases.txt",
                *(path.name for kind in ("lowered", "entries") for path in sorted(FOLDER.glob(f"{kind}-*.txt"))))
HIGHEST_SCORE = 70


@dataclass(frozen=True)
class Label:
    spelling: str
    score: int  # 0 under no heading
    part_of_speech: str  # noun or verb if the phrase is to be inflected, or else empty
    for_children: bool = True  # unless it holds a word that is not


def read(path: Path) -> Iterator[Label]:
    """A heading such as [50], [55 verb] or [60 general] applies to the entries below it."""
    score, part_of_speech, for_children = 0, "", True
    seen: set[str] = set()
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        if line.startswith("#"):
            continue
        if heading := re.fullmatch(r"\[(\d+)(?: (noun|verb))?( general)?\]", line.strip()):
            score, part_of_speech, for_children = int(heading[1]), heading[2] or "", not heading[3]
            if not 0 < score <= HIGHEST_SCORE:
                raise ValueError(f"{path}:{number}: a score is from 1 to {HIGHEST_SCORE}")
            continue
        for spelling in filter(None, (" ".join(field.split()) for field in line.split(","))):
            key = grid_form(spelling)
            if not key:
                raise ValueError(f'{path}:{number}: "{spelling}" is neither a heading nor spelt with letters')
            if key in seen:
                raise ValueError(f'{path}:{number}: "{spelling}" is listed twice')
            if not score and path.name in SCORED_FILES:
                raise ValueError(f'{path}:{number}: "{spelling}" needs a score above it, such as [50]')
            seen.add(key)
            yield Label(spelling, score, part_of_speech, for_children)


def scored() -> dict[str, Label]:
    """By grid form."""
    return {grid_form(label.spelling): label for name in SCORED_FILES for label in read(FOLDER / name)}


def grid_forms(name: str) -> set[str]:
    return {grid_form(label.spelling) for label in read(FOLDER / name)}
