"""The recipe's parts, on small inputs."""
import tempfile
import unittest
from pathlib import Path

import inflect
import labels
from sources import WordNet, grid_form

WORDNET = WordNet({}, set(), {
    "verb": {"run": ["ran", "running"], "work": ["wrought"], "burn": ["burnt"], "keep": ["kept"], "be": ["am", "is"]},
    "noun": {"pea": ["pease"], "knife": ["knives"]},
})


class Inflections(unittest.TestCase):
    def assert_forms(self, phrase, part_of_speech, expected):
        self.assertCountEqual(inflect.phrase_forms(phrase, part_of_speech, WORDNET), expected)

    def test_a_phrasal_verb_changes_its_first_word(self):
        self.assert_forms("run into", "verb", ["ran into", "running into", "runs into"])
        self.assert_forms("keep step", "verb", ["kept step", "keeping step", "keeps step"])

    def test_a_compound_verb_changes_its_last_word(self):
        self.assert_forms("ice skate", "verb", ["ice skated", "ice skating", "ice skates"])

    def test_an_archaic_form_gives_way_to_the_regular_one(self):
        self.assert_forms("work out", "verb", ["worked out", "working out", "works out"])
        self.assert_forms("split pea", "noun", ["split peas"])

    def test_a_verb_may_have_two_past_forms(self):
        self.assert_forms("burn out", "verb", ["burnt out", "burned out", "burning out", "burns out"])

    def test_a_noun_changes_its_last_word(self):
        self.assert_forms("steak knife", "noun", ["steak knives"])
        self.assert_forms("con man", "noun", ["con men"])

    def test_some_phrases_are_left_alone(self):
        self.assert_forms("be due", "verb", [])
        self.assert_forms("wine and dine", "verb", [])
        self.assert_forms("hole in one", "noun", [])
        self.assert_forms("at once", "adv", [])


class Labels(unittest.TestCase):
    def read(self, text, name="phrases.txt"):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, name)
            path.write_bytes(text.encode())
            return [(label.spelling, label.score, label.part_of_speech) for label in labels.read(path)]

    def test_a_heading_applies_until_the_next(self):
        self.assertEqual(self.read("\ufeff# a, comment\r\n[60]\r\nit's OK, déjà vu,\r\n\r\n[55 verb] \r\nwing\xa0it"),
                         [("it's OK", 60, ""), ("déjà vu", 60, ""), ("wing it", 55, "verb")])

    def test_a_plain_list_needs_no_heading(self):
        self.assertEqual(self.read("ale, beer", "adult.txt"), [("ale", 0, ""), ("beer", 0, "")])

    def test_a_mistake_is_reported_with_its_line(self):
        for text, message in [("[50]\nno way\nNoway", ":3: .* twice"), ("[50]\nR2-D2", ":2: .* letters"),
                              ("[50 adverb]", ":1: .* heading"), ("[99]", ":1: a score"), ("no way", ":1: .* score")]:
            with self.subTest(text), self.assertRaisesRegex(ValueError, "phrases.txt" + message):
                self.read(text)

    def test_grid_forms_drop_accents_and_punctuation(self):
        self.assertEqual([grid_form(word) for word in ("Déjà vu", "P.O. box", "it's", "B2B")],
                         ["DEJAVU", "POBOX", "ITS", ""])
