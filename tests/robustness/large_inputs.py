#!/usr/bin/python3 -B
"""The limits that take long to reach, and each job at ten times its usual size, under caps of 4 GB and 120 s.

It prints the processor time and peak memory of each run. Arguments choose among the tests, as for unittest.
"""

import json
import random
import shutil
import unittest
import zipfile
from pathlib import Path

from capped import EXAMPLES, MB, ROOT, CappedTest, lines, made_up_words, write


def report(name, *runs):
    print(f"| {name} | " + " | ".join(f"{run.seconds:.2f} s, {run.megabytes} MB" for run in runs) + " |", flush=True)


def padded(text, size):
    """Lines of spaces, which every text format passes over."""
    count, rest = divmod(size - len(text), 1000)
    return write("padded", text + (" " * 999 + "\n") * count + " " * rest)


class Limits(CappedTest):
    def both(self, name, *arguments):
        report(name, *self.try_limit(*arguments))

    def test_files_of_256_mb(self):
        for ending in ("gw.json", "ipuz", "xml", "xd", "txt"):
            self.gridwright("convert", self.ring(), "-o", f"a.{ending}")
            text = Path(f"a.{ending}").read_text()
            self.both(f"256 MB of .{ending}", 256 * MB, lambda n: ["info", padded(text, n)], "256 MB")
        self.both("256 MB of word list", 256 * MB, lambda n: ["words", "search", "--words", padded("cat\n", n)],
                  "256 MB")
        self.both("256 MB of clue table", 256 * MB,
                  lambda n: ["clues", "import", "a.gwc", padded("answer\tclue\nCAT\tMouser\n", n)], "256 MB")

    def test_an_archive_of_256_mb(self):
        self.gridwright("convert", self.ring(), "-o", "a.xml")

        def command(size):
            with zipfile.ZipFile("a.jpz", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                archive.write(padded(Path("a.xml").read_text(), size), "puzzle.xml")
            return ["info", "a.jpz"]
        self.both("256 MB in an archive", 256 * MB, command, "256 MB")

    def test_a_workbook_whose_cells_share_one_text(self):
        with zipfile.ZipFile("a.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
            book.writestr("xl/workbook.xml", '<workbook><sheets><sheet r:id="a"/></sheets></workbook>')
            book.writestr("xl/_rels/workbook.xml.rels", '<r><Relationship Id="a" Target="a.xml"/></r>')
            book.writestr("xl/sharedStrings.xml", f"<sst><si><t>{'a' * MB}</t></si></sst>")
            book.writestr("xl/a.xml", "<w><sheetData>" + '<row><c t="s"><v>0</v></c></row>' * 9999 + "</sheetData></w>")
        run = self.capped("make", "wordsearch", "a.xlsx")
        self.assertIn("more text than the limit of 256 MB", run.err)
        report("Text of a sheet", run)

    def test_items(self):
        def count(value):
            items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
            return 1 + sum(map(count, items))

        for ending, limit, message in (("ipuz", 8_000_000, "8 million"), ("gw.json", 10_000_000, "10 million")):
            self.gridwright("convert", self.ring(), "-o", f"a.{ending}")
            puzzle = json.loads(Path(f"a.{ending}").read_text())
            self.both(f"Values in .{ending}", limit,
                      lambda n: ["info", write("b", json.dumps({**puzzle, "x": [0] * (n - count(puzzle) - 1)}))],
                      message)
        self.gridwright("convert", self.ring(), "-o", "a.xd")
        text = Path("a.xd").read_text()
        self.both("Lines", 8_000_000, lambda n: ["info", write("b", text + "\n" * (n - text.count("\n")))], "8 million")

    def test_the_largest_grid(self):
        chance = random.Random(1)
        rows = ("".join("#" if (row + 2 * col) % 7 == 0 else chance.choice("AEIRST") for col in range(500))
                for row in range(500))
        grid = write("grid.txt", lines(rows))
        for ending in ("gw", "ipuz", "jpz", "xd", "html", "pdf"):
            with self.subTest(ending):
                run = self.capped("convert", grid, "-o", f"a.{ending}")
                self.assertEqual(run.status, 0, run.err[:500])
                report(f"500x500 to .{ending}", run)
        run = self.capped("check", "a.gw")
        self.assertEqual(run.status, 1, run.err[:500])
        report("500x500 checked", run)

    def test_the_largest_png(self):
        grid = write("grid.txt", "AB\nCD\n")
        self.both("Pixels", 16_000, lambda n: ["convert", grid, "--set", f"print.image.width={n}px", "-o", "a.png"],
                  "too large")

    def test_a_script_without_end(self):
        loops = "{{#across}}" * 40 + "x" + "{{/across}}" * 40
        run = self.capped("convert", self.ring(), "--script", write("s.mustache", loops), "-o", "a.html")
        self.assertIn("50 million steps", run.err)
        report("Steps of a script", run)

    def test_a_dictionary_without_end(self):
        rules = [f"{kind} {flag} Y 999\n" + lines(f"{kind} {flag} 0 {word}/B ." for word in made_up_words(999))
                 for kind, flag in (("SFX", "A"), ("SFX", "B"), ("PFX", "C"))]
        write("a.aff", "".join(rules))
        run = self.capped("words", "import", write("a.dic", "1\ncat/AC\n"), "-o", "a.gwl")
        self.assertIn("256 MB", run.err)
        report("Forms of a dictionary", run)


class TenTimes(CappedTest):
    def scale(self, name, usual, command, statuses=(0,)):
        runs = [self.capped(*command(size)) for size in (usual, 10 * usual)]
        report(f"{name}: {usual:,} and {10 * usual:,}", *runs)
        for run in runs:
            self.assertIn(run.status, statuses, run.err[:500])

    def vocabulary(self, count):
        words = self.gridwright("words", "search", "--length", 7, "--limit", 3000, "--no-scores").stdout.splitlines()
        return write("list.txt", lines(f"{word}\tClue" for word in random.Random(1).sample(words, count)))

    def folder(self, count):
        Path(f"in{count}").mkdir(exist_ok=True)
        for number in range(count):
            shutil.copy(EXAMPLES / "american.gw.json", f"in{count}/{number}.gw.json")
        return f"in{count}"

    def test_filling(self):
        rows = (ROOT / "bench/fill/grids/daily.txt").read_text().split()
        self.scale("Fill, 15x15 grids side by side", 1,
                   lambda n: ["fill", write("g.txt", lines("#".join([row] * n) for row in rows)), "--threads", 1])

    def test_making(self):
        one = ["--seed", 1, "--threads", 1]
        for kind in ("crisscross", "wordsearch"):
            self.scale(f"Make a {kind}, words", 25, lambda n: ["make", kind, self.vocabulary(n), *one], (0, 1))
        self.scale("Make sudoku, copies", 100, lambda n: ["make", "sudoku", "--copies", n, *one])
        for kind, squares in (("crossword", 225), ("codeword", 169), ("arrowword", 169)):
            self.scale(f"Make one {kind}, squares", squares,
                       lambda n: ["make", kind, "--size", int(n ** 0.5), "--timeout", 100, *one])

    def test_lists(self):
        self.scale("Import a list, words", 500_000,
                   lambda n: ["words", "import", write("w.txt", lines(made_up_words(n))), "-o", f"{n}.gwl"])
        self.scale("Search a list, words", 500_000, lambda n: ["words", "search", "*AB*C*", "--words", f"{n}.gwl"])

    def test_pools(self):
        def table(count):
            return write("c.tsv", lines(f"{word}\tClue {number}" for number, word in enumerate(made_up_words(count))))
        self.scale("Import a pool, clues", 100_000, lambda n: ["clues", "import", f"{n}.gwc", table(n)])
        self.scale("Export a pool, clues", 100_000, lambda n: ["clues", "export", f"{n}.gwc", "-o", "out.csv"])

    def test_folders(self):
        self.scale("Convert a folder, puzzles", 100, lambda n: ["convert", self.folder(n), "-o", "out/{name}.ipuz"])
        self.scale("Check a folder, puzzles", 100, lambda n: ["check", self.folder(n)], (0, 1))
        self.scale("Print a book, puzzles", 100, lambda n: ["book", self.folder(n), "-o", "book.pdf"], (0, 1))

    def test_grading(self):
        made = json.loads(self.gridwright("make", "sudoku", "--seed", 1, "--json", "-o", "s.gw").stdout)
        givens = made["puzzles"][0]["givens"]
        self.scale("Grade, sudoku", 10_000, lambda n: ["grade", write("s.txt", lines([givens] * n))])

    def test_editing(self):
        self.scale("Edit, lines", 1000, lambda n: ["edit", EXAMPLES / "american.gw.json", "-o", "a.gw", "--edits",
                                                   write("e.txt", lines(f"clue 1A Clue {i}" for i in range(n)))])


if __name__ == "__main__":
    unittest.main()
