"""Read the packages that the English list is made from."""
import json
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterator

HIGHEST_SCOWL_LEVEL = 80
AMERICAN = ("english", "american")
OTHER_SPELLINGS = ("british", "british_z", "variant_1", "variant_2")
PARTS_OF_SPEECH = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}


def grid_form(spelling: str) -> str:
    """Capitals without accents or punctuation; empty if the spelling has a digit or a symbol."""
    if spelling.isascii() and spelling.isalpha():
        return spelling.upper()
    plain = spelling if spelling.isascii() else unicodedata.normalize("NFKD", spelling)
    letters = re.sub(r"[ '.\-\u0300-\u036f]", "", plain).upper()
    return letters if letters.isascii() and letters.isalpha() else ""


def words_of(spelling: str) -> list[str]:
    return spelling.replace("-", " ").split()


@dataclass(frozen=True)
class ScowlWord:
    spelling: str
    category: str  # words, upper, proper-names, abbreviations or contractions
    level: int  # from 10, the commonest
    source: str  # the spelling that SCOWL files it under: english, american, british and so on


def read_scowl(folder: Path) -> Iterator[ScowlWord]:
    for path in sorted(folder.iterdir()):
        name = re.fullmatch(r"(\w+)-([a-z-]+)\.(\d+)", path.name)
        if not name or name[1] not in AMERICAN + OTHER_SPELLINGS or int(name[3]) > HIGHEST_SCOWL_LEVEL:
            continue
        for spelling in path.read_text(encoding="utf-8").split():
            if name[2] == "contractions" or not spelling.endswith("'s"):
                yield ScowlWord(spelling, name[2], int(name[3]), name[1])


@dataclass(frozen=True)
class Sense:
    spelling: str
    part_of_speech: str
    topic: int  # WordNet's lexicographer file
    instance: bool  # a particular person, place or thing
    offensive: bool
    gloss: str  # the definition, without its examples


@dataclass
class WordNet:
    senses: dict[str, list[Sense]]  # by spelling in lower case
    tagged: set[str]  # spellings seen in its tagged corpus
    irregular: dict[str, dict[str, list[str]]]  # part of speech, then base form, then its irregular forms
    opposites: set[tuple[str, str]] = field(default_factory=set)


def read_synset(line: str, part_of_speech: str, offensive_usages: set[str]) -> Iterator[Sense]:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    lemmas = fields[4:4 + 2 * int(fields[3], 16):2]
    pointers = fields[5 + 2 * len(lemmas):]
    # A usage pointer applies to one lemma, counted from 1, or to all if that is 0.
    marked = {int(pointers[at + 3][:2], 16) for at in range(0, 4 * int(fields[4 + 2 * len(lemmas)]), 4)
              if pointers[at] == ";u" and pointers[at + 1] in offensive_usages}
    if re.search(r"(offensive|obscene|derogatory|disparaging|vulgar) (term|name|slang|word)|\(ethnic slur\)", gloss):
        marked.add(0)
    for number, lemma in enumerate(lemmas, 1):
        spelling = re.sub(r"\(\w+\)$", "", lemma).replace("_", " ")
        yield Sense(spelling, part_of_speech, int(fields[1]), "@i" in pointers, bool(marked & {0, number}),
                    gloss.partition('"')[0])


def read_opposites(lines: list[str]) -> Iterator[tuple[str, str]]:
    """The pointers between antonyms name a word in each of two synsets, counted from 1."""
    synsets = {line[:8]: line.split() for line in lines if " ! " in line}
    for fields in synsets.values():
        for at in (at for at, symbol in enumerate(fields) if symbol == "!" and fields[at + 1] in synsets):
            own, other = int(fields[at + 3][:2], 16), int(fields[at + 3][2:], 16)
            yield fields[2 + 2 * own].partition("(")[0], synsets[fields[at + 1]][2 + 2 * other].partition("(")[0]


def read_wordnet(folder: Path) -> WordNet:
    def lines(name: str) -> list[str]:
        return [line for line in (folder / name).read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]

    usage = re.compile(r"(\d+) 10 n \w\w (obscenity|ethnic_slur|disparagement) ")
    offensive_usages = {found[1] for line in lines("data.noun") if (found := usage.match(line))}
    wordnet = WordNet({}, {line.split("%")[0].replace("_", " ") for line in lines("cntlist.rev")}, {})
    for part_of_speech in ("noun", "verb", "adj", "adv"):
        data = lines(f"data.{part_of_speech}")
        wordnet.opposites.update(read_opposites(data))
        for line in data:
            for sense in read_synset(line, part_of_speech, offensive_usages):
                wordnet.senses.setdefault(sense.spelling.lower(), []).append(sense)
        forms = wordnet.irregular.setdefault(part_of_speech, {})
        for inflected, *bases in map(str.split, lines(f"{part_of_speech}.exc")):
            for base in bases:
                forms.setdefault(base, []).append(inflected)
    return wordnet


def read_frequency_ranks(modules: Path) -> dict[str, int]:
    words = re.findall(r"'([^']+)'", (modules / "popular-english-words/words.js").read_text(encoding="utf-8"))
    return {word: rank for rank, word in reversed(list(enumerate(words)))}


def read_profanity(modules: Path) -> set[str]:
    """What `cuss` is sure of, and all of `naughty-words`."""
    sure = re.findall(r"^  '?(.+?)'?: 2,?$", (modules / "cuss/index.js").read_text(encoding="utf-8"), re.MULTILINE)
    return {*sure, *json.loads((modules / "naughty-words/en.json").read_text(encoding="utf-8"))}
