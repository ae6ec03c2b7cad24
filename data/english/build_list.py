#!/usr/bin/env python3
"""Make the built-in English word list and its notices. docs/word-lists.md explains the scores."""
import argparse
import re
from pathlib import Path

import inflect
import sources
from sources import ScowlWord, Sense, WordNet, grid_form

SCORE_BY_LEVEL = {10: 60, 20: 60, 35: 55, 40: 50, 50: 50, 55: 45, 60: 40, 70: 30, 80: 20}
LONGEST = 25
UNRANKED = 10**9
EVERYDAY_LEVEL, FAMILIAR_LEVEL = 35, 50
# WordNet's lexicographer files.
SPECIES_TOPICS = {5, 20}
TECHNICAL_TOPICS = {8, 19, 22, 23, 26, 27}
COUNTABLE_TOPICS = {5, 6, 10, 11, 13, 14, 18, 20, 21}
# A noun phrase with one of these has its plural somewhere before its last word.
JOINING_WORDS = set("a and at by de for from in of on the to with".split())
# Any word that holds one of these is offensive.
OFFENSIVE_ROOTS = re.compile("FUCK|SHIT(?!AKE|TIM|TAH|E?IC)|^CUNT|^NIGGER|COCKSUCK|ASSHOLE|ARSEHOLE|FAGGOT|^WANK(?!EL)")


class Builder:
    def __init__(self, scowl: list[ScowlWord], wordnet: WordNet, ranks: dict[str, int]) -> None:
        self.wordnet = wordnet
        self.ranks = ranks
        self.entries: dict[str, tuple[int, str]] = {}  # score and spelling, by grid form
        self.levels: dict[str, int] = {}  # of ordinary words
        for word in scowl:
            if word.category == "words":
                self.levels[word.spelling] = min(word.level, self.levels.get(word.spelling, word.level))
            self.offer(word.spelling, self.score_scowl_word(word))

    def offer(self, spelling: str, score: int) -> None:
        """An entry keeps its best score, with that score's spelling."""
        key = grid_form(spelling)
        score = min(score, 40) if len(key) == 2 else score
        if 2 <= len(key) <= LONGEST and score > self.entries.get(key, (0, ""))[0]:
            self.entries[key] = (score, spelling)

    def by_frequency(self, spelling: str, steps: dict[int, int], otherwise: int) -> int:
        rank = self.ranks.get(spelling.lower(), UNRANKED)
        return next((value for limit, value in steps.items() if rank < limit), otherwise)

    def score_scowl_word(self, word: ScowlWord) -> int:
        common = word.level <= FAMILIAR_LEVEL
        if word.category == "abbreviations" or (word.spelling.isupper() and word.category != "contractions"):
            score = self.by_frequency(word.spelling, {10_000: 45, 30_000: 35} if common else {10_000: 30}, 15)
        elif word.category in ("upper", "proper-names"):
            steps = {25_000: 50, 60_000: 40, 200_000: 30} if common else {15_000: 45, 40_000: 35, 100_000: 25}
            score = self.by_frequency(word.spelling, steps, 25 if common else 15)
        else:
            score = SCORE_BY_LEVEL[word.level]
            score += 0 if common else self.by_frequency(word.spelling, {30_000: 10, 60_000: 5}, 0)
            score = score if common else min(score, 50)
        return score if word.american else min(score, 40)

    def level(self, word: str) -> int:
        return self.levels.get(word, 100)

    def score_phrase(self, sense: Sense, words: list[str]) -> int:
        tagged = sense.spelling.lower() in self.wordnet.tagged
        if sense.instance or sense.spelling != sense.spelling.lower():
            rarest = max(self.ranks.get(word.lower(), UNRANKED) for word in words)
            return 15 if sense.topic in SPECIES_TOPICS or rarest > 60_000 else 40 if tagged or rarest < 8_000 else 30
        rarest = max(map(self.level, words))
        if rarest > FAMILIAR_LEVEL:
            return 40 if tagged else 25 if rarest <= 70 else 15
        if tagged:
            return 60
        if sense.part_of_speech == "noun" and sense.topic in SPECIES_TOPICS | TECHNICAL_TOPICS:
            return 35 if sense.topic in SPECIES_TOPICS else 40
        return 50 if rarest <= EVERYDAY_LEVEL else 45

    def inflections(self, sense: Sense, words: list[str]) -> list[str]:
        if " " not in sense.spelling or sense.spelling != sense.spelling.lower():
            return []
        if sense.part_of_speech == "verb":
            rest = sense.spelling[len(words[0]):]
            return [form + rest for form in inflect.verb_forms(words[0], self.wordnet) if self.level(form) <= 50]
        if sense.part_of_speech == "noun" and sense.topic in COUNTABLE_TOPICS and not JOINING_WORDS & set(words):
            start = sense.spelling[:-len(words[-1])]
            return [start + form for form in inflect.plurals(words[-1], self.wordnet)
                    if self.level(form) <= EVERYDAY_LEVEL and not words[-1].endswith("ing")]
        return []

    def add_wordnet(self) -> None:
        for senses in self.wordnet.senses.values():
            for sense in senses:
                words = re.split("[ -]", sense.spelling)
                if len(words) == 1:
                    self.offer(sense.spelling, self.by_frequency(sense.spelling, {60_000: 30}, 20))
                elif not sense.offensive:
                    score = self.score_phrase(sense, words)
                    self.offer(sense.spelling, score)
                    for form in self.inflections(sense, words):
                        self.offer(form, min(score, 55 if sense.part_of_speech == "verb" else 50))

    def offensive_entries(self, profanity: set[str]) -> set[str]:
        harmless = sources.read_own_list("harmless.txt")
        harmless |= {inflect.with_s(word.lower()).upper() for word in harmless}
        slurs = {word for word, senses in self.wordnet.senses.items() if all(sense.offensive for sense in senses)}
        roots = ({grid_form(word) for word in profanity | slurs} | sources.read_own_list("offensive.txt")) - {""}
        marked = {form.upper() for root in roots - harmless for form in {root, *inflect.possible_forms(root.lower())}}
        marked -= harmless
        for key, (_, spelling) in list(self.entries.items()):
            words = re.split("[ -]", spelling.upper())
            if key not in harmless and (OFFENSIVE_ROOTS.search(key) or (len(words) > 1 and marked & set(words))):
                marked.add(key)
        return marked

    def lines(self, profanity: set[str]) -> str:
        offensive = self.offensive_entries(profanity)
        return "".join(f"{spelling};{0 if key in offensive else score}\n"
                       for key, (score, spelling) in sorted(self.entries.items()))


def notices(docs: Path, modules: Path) -> str:
    sections = {
        "SCOWL, by Kevin Atkinson, which includes the UK Advanced Cryptics Dictionary": docs / "scowl/copyright",
        "WordNet 3.0, by Princeton University": docs / "wordnet-base/copyright",
        "cuss, by Titus Wormer": modules / "cuss/license",
        "List of Dirty, Naughty, Obscene, and Otherwise Bad Words, by Shutterstock": modules / "naughty-words/LICENSE",
    }
    texts = {title: path.read_text(encoding="utf-8") for title, path in sections.items()}
    texts["popular-english-words, by Tim Koop"] = "Under the ISC licence. Only its frequency ranks are used.\n"
    return ("The built-in English word list is made from these works, which it selects from, scores and inflects.\n" +
            "".join(f"\n{title}\n{'=' * len(title)}\n\n{text}" for title, text in texts.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="where Debian's packages are")
    parser.add_argument("--modules", type=Path, required=True, help="the node_modules folder")
    parser.add_argument("--output", type=Path, required=True, help="a folder")
    args = parser.parse_args()
    builder = Builder(list(sources.read_scowl(args.share / "dict/scowl")), sources.read_wordnet(args.share / "wordnet"),
                      sources.read_frequency_ranks(args.modules))
    builder.add_wordnet()
    (args.output / "english.dict").write_text(builder.lines(sources.read_profanity(args.modules)), encoding="utf-8")
    (args.output / "NOTICES").write_text(notices(args.share / "doc", args.modules), encoding="utf-8")


if __name__ == "__main__":
    main()
