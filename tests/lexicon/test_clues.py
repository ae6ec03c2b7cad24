"""The starter pool."""
import re
import unittest
from collections import Counter

import labels
from built_list import ENTRIES
from giveaways import gives_away
from ratings import Rating

FILES = sorted((labels.FOLDER.parent / "clues").glob("starter-*.tsv"))
ROWS = [line.split("\t") for path in FILES for line in path.read_text(encoding="utf-8").splitlines()]


class StarterPool(unittest.TestCase):
    def assert_all(self, holds):
        self.assertEqual([row for row in ROWS if not holds(*row)], [])

    def test_clues_answers_of_the_list_that_are_fit_to_print(self):
        self.assertGreater(len(ROWS), 20_000)
        self.assert_all(lambda answer, _: answer in ENTRIES and ENTRIES[answer].rating <= Rating.GENERAL)

    def test_clues_each_answer_once(self):
        self.assertEqual([answer for answer, count in Counter(row[0] for row in ROWS).items() if count > 1], [])

    def test_clues_are_tidy(self):
        self.assert_all(lambda _, clue: clue == " ".join(clue.split()) and clue.count('"') % 2 == 0)
        self.assert_all(lambda _, clue: re.match(r"""[A-Z0-9$"'_]""", clue) and not re.search(r"[*^|]", clue))
        self.assert_all(lambda _, clue: set(re.findall("_+", clue)) <= {"___"})

    def test_no_clue_gives_its_answer_away(self):
        self.assert_all(lambda answer, clue: not gives_away(answer, clue, ENTRIES[answer].spelling))

    def test_a_giveaway_is_noticed(self):
        for answer, clue, spelling in [("RUNNER", "One who runs", "runner"), ("BAKED", "Baker's work", "baked"),
                                       ("TEASET", "Cups for tea", "tea set"), ("CAVE", "Cavern", "cave")]:
            self.assertTrue(gives_away(answer, clue, spelling), answer)
        self.assertFalse(gives_away("ART", "Part of a gallery", "art"))

    def test_most_clues_fit_an_arrowword_square(self):
        self.assert_all(lambda _, clue: len(clue) <= 25)
        self.assertGreater(sum(len(clue) <= 20 for _, clue in ROWS), 0.98 * len(ROWS))

    def test_covers_the_short_entries_that_fills_use(self):
        answers = {answer for answer, _ in ROWS}
        for length in (3, 4, 5):
            good = {key for key, entry in ENTRIES.items() if len(key) == length and entry.score >= 50}
            self.assertGreater(len(good & answers), 0.9 * len(good), length)
