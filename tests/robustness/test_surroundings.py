"""A closed pipe, a full disk, Ctrl-C, other locales, and arguments that an option parser might misread."""

import os
import signal
import subprocess
import unittest
from pathlib import Path

from capped import EXAMPLES, PROGRAM, ROOT, CommandTest, write

AMERICAN = EXAMPLES / "american.gw.json"
MINI = ROOT / "bench/fill/grids/mini.txt"
PRINTING = [["--help"], ["--version"], ["fill", "--help"], ["help"], ["notices"], ["scripts"], ["new"],
            ["info", AMERICAN], ["info", AMERICAN, "--json"], ["check", AMERICAN, "--json"], ["convert", AMERICAN],
            ["edit", AMERICAN, "--list"], ["fill", MINI, "--first"], ["fill", MINI, "--all", "--threads", "2"],
            ["words", "search", "c?t"], ["words", "wordplay", "cat"], ["clues", "export", "starter"],
            ["make", "sudoku", "--copies", "100000", "--threads", "2"]]


def start(arguments, **options):
    options.setdefault("stderr", subprocess.PIPE)
    return subprocess.Popen([PROGRAM, *arguments], stdin=subprocess.DEVNULL, **options)


class Output(CommandTest):
    def check_each(self, output, status, message, **options):
        for command in PRINTING:
            with self.subTest(command=command), start(command, stdout=output, **options) as child:
                error = child.communicate(timeout=120)[1].decode()
                self.assertEqual(child.returncode, status, error)
                self.assertIn(message, error)

    def test_a_closed_pipe_ends_a_command_at_once(self):
        reading, writing = os.pipe()
        os.close(reading)
        self.addCleanup(os.close, writing)
        self.check_each(writing, -signal.SIGPIPE, "")
        # Python ignores the signal, as some servers do, and its children inherit that.
        self.check_each(writing, 2, "standard output: cannot write: Broken pipe", restore_signals=False)

    def test_a_full_disk_is_an_error(self):
        with open("/dev/full", "wb") as full:
            self.check_each(full, 2, "standard output: cannot write: No space left on device")

    def test_closed_standard_streams_send_nothing_into_a_pool(self):
        self.gridwright("clues", "add", "a.gwc", "CAT", "Mouser")
        subprocess.run(["sh", "-c", '"$0" clues add a.gwc DOG Barker <&- >&- 2>&-', PROGRAM])
        self.assertIn("Mouser", self.gridwright("clues", "find", "a.gwc", "CAT").stdout)


class Interruption(CommandTest):
    def interrupt(self, arguments, is_under_way):
        with start(arguments, stdout=subprocess.DEVNULL) as child:
            while child.poll() is None and not is_under_way():
                os.sched_yield()
            child.send_signal(signal.SIGINT)
            child.communicate(timeout=120)
        return child.returncode

    def test_the_copies_made_so_far_are_whole(self):
        status = self.interrupt(["make", "sudoku", "--copies", "100000", "-o", "{n}.gw"], lambda: os.listdir())
        self.assertEqual(status, 3)
        self.gridwright("convert", *os.listdir(), "-o", "out/{name}.txt")

    def test_a_count_keeps_its_place(self):
        count = ["fill", MINI, "--count", "--checkpoint", "place", "--checkpoint-every", "0.05"]
        self.assertEqual(self.interrupt(count, Path("place").exists), 3)
        self.gridwright(*count, "--timeout", 0.05, status=3)

    def test_an_import_adds_all_or_nothing(self):
        self.gridwright("clues", "add", "a.gwc", "CAT", "Mouser")
        table = write("clues.tsv", "".join(f"DOG\tBarker {n}\n" for n in range(300_000)))
        self.assertEqual(self.interrupt(["clues", "import", "a.gwc", table], Path("a.gwc-wal").exists), -signal.SIGINT)
        self.assertEqual(self.gridwright("clues", "find", "a.gwc", "--pattern", "*").stdout, "1\tCAT\tMouser\n")


class Locales(CommandTest):
    def results(self, **environment):
        """Turkish has a comma for its decimal point, and no capital I for its i."""
        env = {name: value for name, value in os.environ.items() if name == "PATH" or name.endswith("SAN_OPTIONS")}
        env |= environment
        runs = [["edit", "ring.gw", "answer 1A fig", "clue 1A İzmir café", "set r1c1 border_width=0.25", "--title", "I",
                 "--set", "print.paper=5.5x8.5IN",
                 *(f"-oé.{to}" for to in ("ipuz", "jpz", "gw", "pdf", "svg", "html"))],
                ["words", "search", "fi?"], ["info", "é.ipuz", "--json"], ["clues", "find", "starter", "fig"]]
        printed = [self.gridwright(*run, env=env).stdout for run in runs]
        return printed, {path.name: path.read_bytes() for path in Path().glob("é.*")}

    def test_results_are_the_same_in_the_c_locale_and_a_turkish_one(self):
        self.ring()
        expected = self.results(LC_ALL="C.UTF-8")
        self.assertEqual(self.results(LC_ALL="C"), expected)
        if subprocess.run("localedef -i tr_TR -f UTF-8 ./tr_TR.UTF-8", shell=True, capture_output=True).returncode != 0:
            self.skipTest("the sources of the locales are absent")
        self.assertEqual(self.results(LC_ALL="tr_TR.UTF-8", LOCPATH=os.getcwd()), expected)


class Arguments(CommandTest):
    def test_brackets_and_plus_signs_are_only_text(self):
        for name in ("[a,b]", "[]", "++"):
            self.assertEqual(self.gridwright("convert", write(name, "CAT\n")).stdout, "CAT\n")

    def test_an_empty_value_does_not_take_the_next_word(self):
        self.assertEqual(self.gridwright("convert", "--title=", write("a.txt", "CAT\n")).stdout, "CAT\n")

    def test_a_flag_is_not_switched_on_by_no(self):
        self.assertIn("strict", self.refusal("convert", write("a.txt", "CAT\n"), "--strict=no"))


if __name__ == "__main__":
    unittest.main()
