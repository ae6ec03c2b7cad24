"""American and British spellings, and which goes with which."""
import itertools
import re

import labels
from sources import ScowlWord

# What turns a British spelling into an American one. A pair counts only if SCOWL has both.
CHANGES = [("our", "or"), ("re(s?)$", r"er\1"), ("red$", "ered"), ("ring$", "ering"), ("re", "er"),
           (r"([iy])s(e|ing|ation|able)", r"\1z\2"), ("ll(?=[aeio])", "l"), ("l(?=s?$|ment|ful)", "ll"),
           ("ence", "ense"), ("[ao]e", "e"), ("ogue", "og"), ("oul", "ol"), ("grey", "gray"), ("ough", "ow"),
           ("scep", "skep"), ("ellery", "elry"), ("mme", "m"), ("pyj", "paj"), ("mous", "mus"), ("cos", "coz"),
           ("inium", "inum"), ("aerop", "airp"), ("oeuvre", "euver"), ("ageing", "aging")]
# Above this level, SCOWL files many words under one variety only because one dictionary lacks them.
HIGHEST_LEVEL = 55
WORD = re.compile(r"\b[a-z]+\b")


class Varieties:
    def __init__(self, scowl: list[ScowlWord]) -> None:
        def spellings(*sources: str) -> set[str]:
            return {word.spelling for word in scowl if word.source in sources and word.category == "words" and
                    word.level <= HIGHEST_LEVEL}

        american, british, common = spellings("american"), spellings("british"), spellings("english")
        common |= {label.spelling for label in labels.read(labels.FOLDER / "either.txt")}
        # Oxford's -ize is British too.
        self.american = american - british - common - spellings("british_z")
        self.british = british - american - common
        self.twins: dict[str, str] = {}  # the British spelling of each American one
        for word in sorted(self.british):
            once = [re.sub(old, new, word) for old, new in CHANGES]
            twice = (re.sub(old, new, changed) for changed in once if changed != word for old, new in CHANGES)
            if twin := next((other for other in itertools.chain(once, twice) if other in self.american), None):
                self.twins.setdefault(twin, word)

    def is_american(self, spelling: str) -> bool:
        return not self.american.isdisjoint(spelling.replace("-", " ").split())

    def is_british(self, spelling: str) -> bool:
        return not self.british.isdisjoint(spelling.replace("-", " ").split())

    def in_british(self, spelling: str) -> str:
        return WORD.sub(lambda word: self.twins.get(word[0], word[0]), spelling)
