#!/usr/bin/env python3
"""Gather each language's words that are unfit for children, as `word;use;rating` lines. See src/words/ratings.cpp."""
import argparse
import json
import re
from pathlib import Path
from typing import Iterator

FOLDER = Path(__file__).parent
FRAGMENT, WORD, ROOT = 0, 1, 2
HEADINGS = {"[roots]": (ROOT, 4), "[offensive]": (WORD, 4), "[adult]": (WORD, 3), "[general]": (WORD, 2),
            "[fragments]": (FRAGMENT, 4)}
CUSS_FILES = {"en": ["index"], "es": ["es"], "fr": ["fr"], "it": ["it"], "pt": ["pt", "pt-pt"]}


def own_words(path: Path) -> Iterator[tuple[str, int, int]]:
    marks = HEADINGS["[offensive]"]
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            marks = HEADINGS[line]
        elif not line.startswith("#"):
            yield from ((word.strip(), *marks) for word in line.split(",") if word.strip())


def public_words(modules: Path, code: str) -> Iterator[tuple[str, int, int]]:
    """Many of these have innocent senses, so they rate no answer, and only stay out of filler."""
    words = []
    if (path := modules / f"naughty-words/{code}.json").exists():
        words += json.loads(path.read_text(encoding="utf-8"))
    for name in CUSS_FILES.get(code, []):
        text = (modules / f"cuss/{name}.js").read_text(encoding="utf-8")
        words += re.findall(r"^  '?(.+?)'?: [12],?$", text, re.MULTILINE)
    return ((word, FRAGMENT, 2) for word in words if word.replace(" ", "").replace("-", "").isalpha())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--modules", type=Path, required=True, help="the node_modules folder")
    parser.add_argument("--output", type=Path, required=True, help="a folder, with any rated.dict that a recipe made")
    args = parser.parse_args()
    for path in FOLDER.glob("*/offensive.txt"):
        made = args.output / path.parent.name
        made.mkdir(exist_ok=True)
        rows = [*own_words(path), *public_words(args.modules, made.name)]
        rated = (made / "rated.dict").read_text(encoding="utf-8") if (made / "rated.dict").exists() else ""
        (made / "unfit.dict").write_text(rated + "".join(f"{word};{use};{rating}\n" for word, use, rating in rows),
                                         encoding="utf-8")


if __name__ == "__main__":
    main()
