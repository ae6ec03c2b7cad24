"""Each job that has workers, on four threads. fuzz/sanitize.sh runs these under ThreadSanitizer."""

import json
import shutil
import unittest
from pathlib import Path

from capped import EXAMPLES, ROOT, CommandTest, write

GRIDS = ROOT / "bench/fill/grids"


class Threads(CommandTest):
    def on_four(self, *arguments):
        return self.gridwright(*arguments, "--threads", 4).stdout

    def same_as_on_one(self, *arguments):
        self.assertEqual(self.on_four(*arguments), self.gridwright(*arguments, "--threads", 1).stdout)

    def test_filling(self):
        for options in ([], ["--first"], ["--fills", 3], ["--checkpoint", "place", "--checkpoint-every", 0.01]):
            self.assertNotIn(".", self.on_four("fill", GRIDS / "mini.txt", *options))
        self.assertNotIn(".", self.on_four("fill", GRIDS / "daily.txt", "--first", "--cluable"))

    def test_counting(self):
        grid = write("grid.txt", "CAT\n...\n...\n")
        self.same_as_on_one("fill", grid, "--min-score", 55, "--count")
        fills = self.on_four("fill", grid, "--min-score", 55, "--all", "--checkpoint", "p", "--checkpoint-every", 0.01)
        self.assertEqual(fills.count("CAT\n"), int(self.on_four("fill", grid, "--min-score", 55, "--count")))

    def test_candidates(self):
        self.same_as_on_one("candidates", write("grid.txt", "CAT\n...\n...\n"), "1D", "--top", 8)

    def test_making(self):
        for kind in (["crisscross", EXAMPLES / "ocean.txt"], ["wordsearch", EXAMPLES / "ocean.txt"],
                     ["sudoku", "--copies", 6], ["crossword", "--size", 7], ["arrowword", "--size", 7], ["codeword"]):
            with self.subTest(kind=kind[0]):
                self.same_as_on_one("make", *kind, "--seed", 1)

    def test_grading(self):
        made = json.loads(self.gridwright("make", "sudoku", "--seed", 1, "--json", "-o", "s.gw").stdout)
        givens = made["puzzles"][0]["givens"]
        self.same_as_on_one("grade", write("lines.txt", (givens + "\n") * 200))

    def test_converting_a_folder(self):
        Path("in").mkdir()
        for number in range(12):
            shutil.copy(EXAMPLES / ("hebrew.gw.json" if number % 2 else "barred.gw.json"), f"in/{number}.gw.json")
        endings = ("gw", "jpz", "ipuz", "xd", "html", "svg")
        self.on_four("convert", "in", *(f"--output=out/{{name}}.{ending}" for ending in endings))
        for ending in endings:
            self.assertEqual(len({path.read_bytes() for path in Path("out").glob(f"*.{ending}")}), 2, ending)


if __name__ == "__main__":
    unittest.main()
