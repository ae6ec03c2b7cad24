#!/usr/bin/env python3
"""Make a series of puzzles, and count what it repeats and what `check` finds in it."""
import argparse
import json
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options are passed on to `make`.")
    parser.add_argument("--program", default="build/bin/gridwright")
    parser.add_argument("--kind", default="crossword")
    parser.add_argument("--copies", type=int, default=100)
    parser.add_argument("--keep", type=Path, help="a folder for the puzzles")
    args, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        start = time.monotonic()
        subprocess.run([args.program, "make", args.kind, "--copies", str(args.copies), "--seed", "1", *options,
                        "-o", folder / "{nnn}.gw", "-o", folder / "{nnn}.xd"], check=True)
        seconds = time.monotonic() - start
        rows = [line.partition(". ")[2].rpartition(" ~ ") for path in sorted(folder.glob("*.xd"))
                for line in path.read_text(encoding="utf-8").splitlines() if " ~ " in line]
        report = subprocess.run([args.program, "check", "--json", *folder.glob("*.gw")], stdout=subprocess.PIPE).stdout
    answers, clues = Counter(answer for _, _, answer in rows), Counter(clue.lower() for clue, _, _ in rows)
    findings = Counter(finding["rule"] for puzzle in json.loads(report)["puzzles"] for finding in puzzle["findings"]
                       if finding["severity"] != "note")
    print(f"{args.copies} puzzles in {seconds:.0f} s, with {len(rows)} entries")
    print(f"distinct answers: {100 * len(answers) / len(rows):.1f}%; the most used is in {max(answers.values())}")
    print(f"answers of over nine letters: {sum(len(answer) > 9 for _, _, answer in rows)}")
    print(f"repeated clues: {len(rows) - len(clues)}; warnings and errors from check: {dict(findings) or 0}")


if __name__ == "__main__":
    main()
