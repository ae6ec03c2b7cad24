"""Decide whom each entry suits."""
import re
from enum import IntEnum

import inflect
import labels
from sources import WordNet, grid_form, words_of

# Any word that holds one of these is offensive.
OFFENSIVE_ROOTS = re.compile("FUCK|SHIT(?!AKE|TIM|TAH|E?IC)|^CUNT|^NIGGER|COCKSUCK|ASSHOLE|ARSEHOLE|FAGGOT|^WANK(?!EL)")
# These judge an entry by its WordNet definitions, since harmless words can make a phrase that is not.
ADULT_GLOSS = re.compile(r"\b(sexual (intercourse|activit|desire|relation|arous|pleasure|gratif|partner|stimul|act)|"
                         r"sexually (arous|attract|excit|promisc|stimul|explicit|transm)|have sex|copulat|genital|"
                         r"prostitut|pornograph|erotic|masturbat|penis|vagina|brothel|street names?\b)")
GROWN_UP_GLOSS = re.compile(r"\b(sex|intercourse|homosex|alcohol|liquor|whiske?y|vodka|gin\b|rum\b|brandy|beer|wine|"
                            r"cocktail|drunk|intoxic|narcotic|drug|heroin\b|cocaine|marijuana|tobacco|cigar|gambl|"
                            r"kill|murder|suicide|tortur|terroris|execution|corpse|dead (body|person)|firearm|bomb|"
                            r"weapon|urin|feces|defecat|excre|menstr|nude|naked|racis|racial|slave|nazi|offensive|"
                            r"derogat|vulgar|obscen|adulter|abortion|contracep|death|die\b)")


class Rating(IntEnum):
    CHILDREN = 1
    GENERAL = 2
    ADULT = 3
    OFFENSIVE = 4


def with_relatives(keys: set[str]) -> set[str]:
    return keys | {form.upper() for key in keys for form in inflect.possible_forms(key.lower())}


def with_plurals(keys: set[str]) -> set[str]:
    return keys | {inflect.with_s(key.lower()).upper() for key in keys}


class Rater:
    def __init__(self, wordnet: WordNet, profanity: set[str]) -> None:
        self.wordnet = wordnet
        self.innocent = with_plurals(labels.grid_forms("for_children.txt"))
        self.harmless = with_plurals(labels.grid_forms("harmless.txt")) | self.innocent
        adult = labels.grid_forms("adult.txt")
        slurs = {word for word, senses in wordnet.senses.items() if all(sense.offensive for sense in senses)}
        marked = {grid_form(word) for word in profanity | slurs} - {""}
        offensive = labels.grid_forms("offensive.txt")
        self.offensive = offensive | (with_relatives(offensive | (marked - self.harmless - adult)) - self.harmless
                                      - adult)
        self.adult = adult | (with_relatives(adult) - self.harmless)
        self.grown_up = with_relatives(labels.grid_forms("not_for_children.txt")) - self.innocent
        # A word that the sources mark may be fit for a newspaper, but is for children only if a label says so.
        self.grown_up |= marked - self.innocent

    def rate(self, spelling: str, base: str, familiar: bool) -> Rating:
        """`base` is the phrase that `spelling` inflects, or else `spelling` itself."""
        key = grid_form(spelling)
        whole = {key, grid_form(base)}
        words = {grid_form(word.removesuffix("'s")) for word in words_of(spelling)}
        if whole & self.offensive:
            return Rating.OFFENSIVE
        excused = whole & self.harmless
        if not excused and (words & self.offensive or any(map(OFFENSIVE_ROOTS.search, words))):
            return Rating.OFFENSIVE
        glosses = [sense.gloss for sense in self.wordnet.senses.get(base.lower(), [])]
        if whole & self.adult:
            return Rating.ADULT
        if not excused and (words & self.adult or (glosses and all(map(ADULT_GLOSS.search, glosses)))):
            return Rating.ADULT
        if familiar and whole & self.innocent:
            return Rating.CHILDREN
        if not familiar or (whole | words) & self.grown_up:
            return Rating.GENERAL
        suspect = len(words) > 1 and any(ADULT_GLOSS.search(gloss) or GROWN_UP_GLOSS.search(gloss) for gloss in glosses)
        return Rating.GENERAL if suspect else Rating.CHILDREN
