#!/usr/bin/env python3
"""Compare criss-cross layouts with other programs', on the built-in topics, which the search was not tuned on."""
import argparse
import json
import re
import statistics
import subprocess
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
SIZES = (10, 20, 30)


class Layout(NamedTuple):
    area: int
    crossings: int


def measure(rows: list[str], words: list[str]) -> Layout | None:
    """Nothing unless the grid's runs of letters are exactly the words."""
    squares = [(row, column) for row, line in enumerate(rows) for column, mark in enumerate(line) if mark.isalpha()]
    lines = rows + ["".join(column) for column in zip(*rows)]
    if sorted(run for line in lines for run in re.findall("[A-Z]{2,}", line)) != sorted(words):
        return None
    height, width = (max(places) - min(places) + 1 for places in zip(*squares))
    return Layout(height * width, sum(map(len, words)) - len(squares))


def output_of(command: str, words: list[str]) -> str:
    return subprocess.run(command, shell=True, input="\n".join(words), capture_output=True, text=True).stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers", nargs="+", help="a command that reads words, one a line, and prints a grid's rows")
    parser.add_argument("--lists", type=int, default=12)
    parser.add_argument("--tries", type=int, default=3, help="runs of each peer, of which the best counts")
    options = parser.parse_args()
    topics = sorted((ROOT / "data/languages/en/topics").glob("*.tsv"))
    ratios, our_crossings, their_crossings = [], 0, 0
    for index, topic in enumerate(topics[::len(topics) // options.lists][:options.lists]):
        answers = [line.split("\t")[0].upper() for line in topic.read_text(encoding="utf-8").splitlines()[1:]]
        words = [answer for answer in answers if re.fullmatch("[A-Z]+", answer)][:SIZES[index % len(SIZES)]]
        report = json.loads(output_of(f"'{ROOT}/build/bin/gridwright' make crisscross - --seed 1 --json", words))
        ours = measure(report["puzzles"][0]["solution"], words)
        tried = [measure(output_of(peer, words).split(), words) for peer in options.peers * options.tries]
        whole = [layout for layout in tried if layout]
        print(f"{topic.stem}, {len(words)} words: ours {ours}, the best of theirs {min(whole, default=None)}")
        if ours and whole:
            ratios.append(ours.area / min(whole).area)
            our_crossings += ours.crossings
            their_crossings += max(layout.crossings for layout in whole)
    print(f"{len(ratios)} lists: area {statistics.geometric_mean(ratios):.2f} of the best peer's, and at worst "
          f"{max(ratios):.2f}; crossings {our_crossings / their_crossings:.2f} of theirs")


if __name__ == "__main__":
    main()
