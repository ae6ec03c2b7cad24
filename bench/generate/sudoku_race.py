#!/usr/bin/env python3
"""Sudoku made per processor second in each grade, beside Debian's sgt-puzzles and qqwing.

`gridwright grade` rates everyone's output. A peer's rate in a grade is that of whichever of its settings does best.
"""

import argparse
import json
import re
from collections import Counter

from running import GRIDWRIGHT, run

GRADES = ["beginner", "easy", "medium", "hard", "expert", "extreme"]
SOLO_SIZES = {6: "2x3", 9: "3x3", 12: "3x4", 16: "4x4", 25: "5x5"}
SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
MANY = "1000000"
MOST_RATED = 1000


def from_solo(line: str) -> str:
    """Solo writes a number for a given, and a letter for a run of empty squares."""
    items = re.findall(r"\d+|[a-z]", line.partition(":")[2])
    return "".join(SYMBOLS[int(item) - 1] if item.isdigit() else "." * (ord(item) - ord("a") + 1) for item in items)


def rates(lines: list[str], seconds: float) -> dict[str, float]:
    if not lines:
        return {}
    sample = lines[:MOST_RATED]
    report = json.loads(run([GRIDWRIGHT, "grade", "-", "--json", "--threads", "1"], "\n".join(sample))[0])
    counts = Counter(puzzle.get("grade") for puzzle in report["puzzles"])
    return {grade: counts[grade] * len(lines) / len(sample) / seconds for grade in GRADES}


def peer_rates(commands: list[list[str]], seconds: int) -> dict[str, float]:
    best = dict.fromkeys(GRADES, 0.0)
    for command in commands:
        output, used = run(["prlimit", f"--cpu={seconds}", "--core=0", "stdbuf", "-oL", *command])
        lines = [from_solo(line) if ":" in line else line for line in output.split("\n")[:-1]]
        for grade, rate in rates(lines, used).items():
            best[grade] = max(best[grade], rate)
    return best


def own_rate(side: int, grade: str, seconds: int) -> float:
    output, used = run([GRIDWRIGHT, "make", "sudoku", "--size", str(side), "--grade", grade, "--seed", "1",
                        "--threads", "1", "--copies", MANY, "--timeout", str(seconds)])
    return rates(output.split(), used).get(grade, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", choices=SOLO_SIZES, default=[9])
    parser.add_argument("--seconds", type=int, default=2, help="for each program and setting")
    options = parser.parse_args()
    print("| Size | Grade | Gridwright | Solo | qqwing | Ratio to the better |\n|---|---|--:|--:|--:|--:|")
    for side in options.sizes:
        solo = peer_rates([["/usr/games/sgt-solo", "--generate", MANY, f"{SOLO_SIZES[side]}d{level}"]
                           for level in "tbiaeu"], options.seconds)
        levels = ["any", "simple", "easy", "intermediate", "expert"] if side == 9 else []
        qqwing = peer_rates([["qqwing", "--generate", MANY, "--one-line", "--symmetry", "rotate180", "--difficulty",
                              level] for level in levels], options.seconds)
        for grade in GRADES:
            own, better = own_rate(side, grade, options.seconds), max(solo[grade], qqwing[grade])
            ratio = f"{own / better:.1f}" if better else "-"
            theirs = f"{solo[grade]:.1f} | " + (f"{qqwing[grade]:.1f}" if levels else "-")
            print(f"| {side}x{side} | {grade} | {own:.1f} | {theirs} | {ratio} |", flush=True)


if __name__ == "__main__":
    main()
