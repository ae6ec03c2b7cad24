#!/usr/bin/env python3
"""Gather each language's words that are unfit for children, as `word;use;rating` lines. See src/words/ratings.cpp."""
import argparse
import json
import re
from pathlib import Path
from typing import Iterator

FOLDER = Path(__file__).parent
FRAGMENT, WORD, WORD_AND_FRAGMENT, ROOT = range(4)
HEADINGS = {"[roots]": (ROOT, 4), "[offensive]": (WORD, 4), "[adult]": (WORD, 3), "[general]": (WORD, 2),
            "[fragments]": (FRAGMENT, 4)}
CUSS_FILES = {"en": ["index"], "es": ["es"], "fr": ["fr"], "it": ["it"], "pt": ["pt", "pt-pt"]}

Row = tuple[str, int, int]


def own_words(path: Path) -> Iterator[Row]:
    marks = HEADINGS["[offensive]"]
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            marks = HEADINGS[line]
        elif not line.startswith("#"):
            yield from ((word.strip(), *marks) for word in line.split(",") if word.strip())


def public_words(modules: Path, code: str) -> Iterator[Row]:
    """Many of these have innocent senses, so they rate no answer, and only stay out of filler."""
    words = []
    if (path := modules / f"naughty-words/{code}.json").exists():
        words += json.loads(path.read_text(encoding="utf-8"))
    for name in CUSS_FILES.get(code, []):
        text = (modules / f"cuss/{name}.js").read_text(encoding="utf-8")
        words += re.findall(r"^  '?(.+?)'?: [12],?$", text, re.MULTILINE)
    return ((word, FRAGMENT, 2) for word in words if word.replace(" ", "").replace("-", "").isalpha())


def recipe_words(path: Path) -> Iterator[Row]:
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else []:
        word, _, rating = line.split(";")
        yield word, WORD, int(rating)


def merged(rows: list[Row]) -> Iterator[Row]:
    """Each word once, with the worst that is said of it."""
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault("".join(filter(str.isalpha, row[0].lower())), []).append(row)
    for group in groups.values():
        word, use, rating = max(group, key=lambda row: row[1:])
        is_fragment_too = use == WORD and any(row[1:] == HEADINGS["[fragments]"] for row in group)
        yield word, WORD_AND_FRAGMENT if is_fragment_too else use, rating


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--modules", type=Path, required=True, help="the node_modules folder")
    parser.add_argument("--output", type=Path, required=True, help="a folder, with any rated.dict that a recipe made")
    args = parser.parse_args()
    for path in FOLDER.glob("*/offensive.txt"):
        made = args.output / path.parent.name
        made.mkdir(exist_ok=True)
        rows = [*recipe_words(made / "rated.dict"), *own_words(path), *public_words(args.modules, made.name)]
        (made / "unfit.dict").write_text("".join(f"{word};{use};{rating}\n" for word, use, rating in merged(rows)),
                                         encoding="utf-8")


if __name__ == "__main__":
    main()
