#!/usr/bin/env python3
"""Times whole runs of gridwright: one page, and books of 200 and 2,000 crosswords."""

import argparse
import json
import os
import random
import statistics
import string
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
AMERICAN = ROOT / "examples/american.gw.json"
VOCABULARY = [Path(f"/usr/share/dict/scowl/english-words.{level}") for level in (10, 20, 35)]


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def write_puzzles(folder: Path, count: int) -> None:
    """No two share their letters or a clue, so the renderer's memory of words helps no more than in a real book."""
    words = [word for path in VOCABULARY for word in path.read_text("latin-1").split()]
    # Zipf's law: common words recur, and rare ones keep coming.
    weights = [0.0]
    for rank in range(len(words)):
        weights.append(weights[-1] + 1 / (rank + 20))
    chance = random.Random(1)
    words.sort(key=lambda word: len(word) + 8 * chance.random())
    puzzle = json.loads(AMERICAN.read_text("utf-8"))
    folder.mkdir()
    for number in range(count):
        cipher = str.maketrans(string.ascii_uppercase, "".join(chance.sample(string.ascii_uppercase, 26)))
        puzzle["grid"]["rows"] = [row.translate(cipher) for row in puzzle["grid"]["rows"]]
        puzzle["settings"]["title"] = f"Crossword {number + 1}"
        for clue_list in puzzle["clue_lists"]:
            for clue in clue_list["clues"]:
                clue.pop("answer", None)
                chosen = chance.choices(words, cum_weights=weights[1:], k=chance.randint(1, 6))
                clue["text"] = " ".join(chosen).capitalize()
        (folder / f"{number}.gw.json").write_text(json.dumps(puzzle), "utf-8")


def run_once(command: list[str]) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"this failed: {' '.join(command)}")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def measure(name: str, command: list[str], runs: int) -> Cost:
    costs = [run_once(command) for _ in range(runs)]
    median = Cost(*(statistics.median(column) for column in zip(*costs)))
    print(f"{name:28} {median.wall:8.3f} s wall {median.cpu:8.3f} s CPU {median.megabytes:6.0f} MB", flush=True)
    return median


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=str(ROOT / "build/bin/gridwright"))
    program = parser.parse_args().program
    with tempfile.TemporaryDirectory() as scratch:
        def book(count: int) -> list[str]:
            write_puzzles(Path(scratch, str(count)), count)
            return [program, "book", f"{scratch}/{count}", "-o", f"{scratch}/{count}.pdf"]

        measure("one page", [program, "convert", str(AMERICAN), "-o", f"{scratch}/page.pdf"], 15)
        small, large = book(200), book(2000)
        measure("book of 200", small, 5)
        # Side by side, the long run and the short ones meet the same load from the rest of the machine.
        with ThreadPoolExecutor() as pool:
            long_run = pool.submit(measure, "book of 2,000", large, 1)
            usual = statistics.mean(run_once(small).cpu for _ in range(10))
            print(f"2,000 puzzles take {long_run.result().cpu / usual:.1f} times the CPU time of 200")


if __name__ == "__main__":
    main()
