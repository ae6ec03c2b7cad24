"""Word searches spell nothing that is on the lists."""
import os
import unittest

import screening
from built_list import MADE


class Screening(unittest.TestCase):
    def test_no_grid_has_a_listed_word(self) -> None:
        for code in screening.WORDS:
            with self.subTest(code):
                self.assertEqual(screening.screen(os.environ["GRIDWRIGHT"], MADE, code, 200), (200, []))

    def test_the_lists_have_fragments_and_mild_words(self) -> None:
        self.assertLessEqual({"NIG", "FCK", "SEX", "WTF", "DAMN"}, screening.listed(MADE, "en"))
        self.assertLessEqual({"PUTA", "COÑO", "FCK"}, screening.listed(MADE, "es"))
        self.assertLessEqual({"HURE", "MOESE", "NIG", "KUM"}, screening.listed(MADE, "de"))

    def test_the_judge_reads_every_direction_but_not_inside_a_hidden_word(self) -> None:
        def found(rows: list[str], own: list[str]) -> list[str]:
            return list(screening.found_in(rows, {"BAD"}, {"BAD"}, own))

        for rows in (["BAD", "XXX", "XXX"], ["XXD", "XXA", "XXB"], ["DXX", "XAX", "XXB"], ["XXB", "XAX", "DXX"]):
            self.assertEqual(found(rows, []), ["BAD"])
        self.assertEqual(found(["XBADGE"], ["BADGE"]), [])
