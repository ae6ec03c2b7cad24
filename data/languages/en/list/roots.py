"""Which words are related, where a stemmer's rules go wrong."""
import re
from typing import Iterator

import inflect
from sources import WordNet

NEGATIVE = re.compile("(?:un|in|im|il|ir|dis|non)(.{3,})")
PREFIXED = re.compile("(?:un|re|mis|pre|dis|non)(.{3,})")
AGAIN = re.compile(r"\b(again|anew|afresh)\b")
SHORTEST_PART = 3
SUFFIXES = set("able age ally ant ate dom ess ion ism less let ling ness ship some ward wise".split())
# A longer word does not look like another by chance.
LONGEST_STRANGER = 6


class Roots:
    """`words` are the single words, in lower case, that are common enough to matter."""

    def __init__(self, wordnet: WordNet, words: set[str]) -> None:
        self.wordnet = wordnet
        self.words = words

    def parts_of_speech(self, word: str) -> set[str]:
        return {sense.part_of_speech for sense in self.wordnet.senses.get(word, [])}

    def definitions(self, word: str) -> str:
        return " ".join(sense.gloss for sense in self.wordnet.senses[word])

    def mentions(self, word: str, base: str) -> bool:
        """Whether the word is defined by way of the base, as BAKER is and CORNER is not."""
        if base not in self.words or base not in self.wordnet.senses:
            return False
        forms = {base, *inflect.possible_forms(base), *self.wordnet.irregular["verb"].get(base, [])}
        return not (forms - {word, word + "s"}).isdisjoint(re.findall("[a-z]+", self.definitions(word)))

    def of_prefixed(self, word: str) -> list[str]:
        if (found := NEGATIVE.fullmatch(word)) and (word, found[1]) in self.wordnet.opposites:
            return [found[1]]
        if (found := PREFIXED.fullmatch(word)) and found[1] in self.words:
            again = word.startswith("re") and AGAIN.search(self.definitions(word))
            if again or self.mentions(word, found[1]):
                return [found[1]]
        return []

    def of_compound(self, word: str) -> list[str]:
        for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
            parts = [word[:cut], word[cut:]]
            is_pair = all(part in self.words for part in parts) and parts[1] not in SUFFIXES
            if is_pair and any(self.mentions(word, part) for part in parts):
                return parts if all(part in self.wordnet.tagged for part in parts) else []
        return []

    def is_stranger(self, word: str) -> bool:
        """It only looks like a longer form of another word."""
        bare = re.sub("(er|est)$", "", word)
        if bare == word or len(bare) >= LONGEST_STRANGER or "noun" not in self.parts_of_speech(word):
            return False
        bases = {bare, bare + "e", bare[:-1], bare[:-1] + "y"}
        return not any(self.mentions(word, base) or word in self.wordnet.irregular["adj"].get(base, []) or
                       "adj" in self.parts_of_speech(word) & self.parts_of_speech(base) for base in bases)

    def is_common_noun(self, word: str) -> bool:
        return word in self.wordnet.tagged and "noun" in self.parts_of_speech(word)

    def rows(self) -> Iterator[tuple[str, list[str]]]:
        for word in sorted(self.words & self.wordnet.senses.keys()):
            roots = self.of_prefixed(word) or self.of_compound(word) or ([word] if self.is_stranger(word) else [])
            for form in (word, *sorted(inflect.possible_forms(word))) if roots else ():
                if form == word or form not in self.wordnet.senses:
                    yield form, roots
            if word.endswith("ee"):
                yield from ((word + end, [word]) for end in ("d", "r", "st") if word + end == "freed" or
                            not self.parts_of_speech(word + end) & {"noun", "verb"})
        for part_of_speech in ("verb", "noun"):
            for base, forms in self.wordnet.irregular[part_of_speech].items():
                # A form that is also a word of its own, as GROUND is, may well be a stranger.
                yield from ((form, [base]) for form in forms if base in self.words and form != base and
                            not form.startswith(base + base[-1]) and not self.is_common_noun(form))

    def lines(self) -> str:
        """Each word, a tab, and its root or the parts that it is made of."""
        table: dict[str, list[str]] = {}
        for word, roots in self.rows():
            if word in self.words:
                table.setdefault(word, roots)
        return "".join(f"{word}\t{' '.join(roots)}\n" for word, roots in sorted(table.items()))
