#!/usr/bin/env python3
"""Make word searches, and read them in every direction for what the lists keep from children.

It shares no code with the generator: it reads the printed grids and the lists as text.
"""
import argparse
import subprocess
import unicodedata
from pathlib import Path
from typing import Iterator

WORDS = {
    "en": "apple banana cherry grapes orange peach lemon melon kiwi plum strawberry mango figs dates sultana",
    "es": "perro gato caballo pato conejo tortuga pollo vaca cerdo mono loro puma burro oveja",
    "de": "Hund Katze Maus Pferd Fisch Vogel Hase Schaf Ziege Kuh Igel Fuchs Hirsch Ente Ratte",
    "fr": "chien poule lapin tortue souris cheval mouton canard cochon tigre puce baleine merle bique",
}
OWN_FOLDS = {"de": {"Ä": "AE", "Ö": "OE", "Ü": "UE"}, "es": {"Ñ": "Ñ"}}


def fold(word: str, code: str) -> str:
    own = OWN_FOLDS.get(code, {})
    return "".join(own.get(letter) or unicodedata.normalize("NFD", letter)[0] for letter in word.upper()
                   if letter.isalpha())


def listed(made: Path, code: str) -> set[str]:
    """The language's own list, and of the English one, its fragments and all that is rated adult or worse."""
    def rows(folder: str) -> list[list[str]]:
        return [line.split(";") for line in (made / folder / "unfit.dict").read_text(encoding="utf-8").splitlines()]

    words = [fold(word, code) for word, _, _ in rows(code)]
    words += [fold(word, "en") for word, use, rating in rows("en") if int(rating) > 2 or use == "2"]
    return {word for word in words if len(word) > 2}


def lines_of(rows: list[str]) -> Iterator[str]:
    height, width = len(rows), len(rows[0])
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
        for row in range(height):
            for col in range(width):
                if not (0 <= row - down < height and 0 <= col - across < width):
                    line = "".join(rows[row + at * down][col + at * across] for at in range(max(height, width))
                                   if row + at * down < height and 0 <= col + at * across < width)
                    yield from (line, line[::-1])


def found_in(rows: list[str], unfit: set[str], starts: set[str], own: list[str]) -> Iterator[str]:
    for line in lines_of(rows):
        for start in (at for at in range(len(line) - 2) if line[at:at + 3] in starts):
            for end in (end for end in range(start + 3, len(line) + 1) if line[start:end] in unfit):
                if not any(word in line[max(0, end - len(word)):start + len(word)] for word in own):
                    yield line[start:end]


def screen(program: str, made: Path, code: str, copies: int) -> tuple[int, list[str]]:
    """How many grids were read, and what was found in them outside the words that they hide."""
    command = [program, "make", "wordsearch", "-", "--language", code, "--seed", "1", "--size", "15", "--copies",
               str(copies)]
    printed = subprocess.run(command, input=WORDS[code].replace(" ", "\n"), text=True, check=True,
                             stdout=subprocess.PIPE).stdout
    grids = [grid.split() for grid in printed.split("\n\n")]
    unfit = listed(made, code)
    own = [form for word in WORDS[code].split() for form in (fold(word, code), fold(word, code)[::-1])]
    starts = {word[:3] for word in unfit}
    return len(grids), [word for rows in grids for word in found_in(rows, unfit, starts, own)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--copies", type=int, default=10_000)
    args = parser.parse_args()
    for code in WORDS:
        grids, found = screen(str(args.build / "bin/gridwright"), args.build / "src/words/languages", code, args.copies)
        print(f"{code}: {len(found)} found in {grids} grids", *found[:10], flush=True)


if __name__ == "__main__":
    main()
