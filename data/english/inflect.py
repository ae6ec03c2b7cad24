"""English inflections, kept only where a dictionary confirms them."""
import re

from sources import WordNet

# These verbs have no -ED form, and WordNet's list of exceptions has no need to say so.
UNCHANGED_IN_THE_PAST = set("bet burst cast cost cut hit hurt let put quit read rid set shed shut split spread "
                            "thrust".split())


def with_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search(r"(s|x|z|ch|sh)$", word) else "s")


def with_ending(word: str, ending: str) -> str:
    """For an ending that starts with a vowel; a doubled consonant counts as irregular."""
    if ending != "ing" and re.search(r"[^aeiou]y$", word):
        return word[:-1] + "i" + ending
    silent_e = word.endswith("e") and not (ending == "ing" and re.search(r"(^b|e|o|y)e$", word))
    return (word[:-1] if silent_e else word) + ending


def plurals(noun: str, wordnet: WordNet) -> list[str]:
    if noun.endswith("man") and noun not in ("human", "shaman", "talisman"):
        return [noun[:-3] + "men"]
    return wordnet.irregular["noun"].get(noun) or ([] if re.search(r"[^s]s$|ness$", noun) else [with_s(noun)])


def verb_forms(verb: str, wordnet: WordNet) -> list[str]:
    forms = list(wordnet.irregular["verb"].get(verb, []))
    if verb not in UNCHANGED_IN_THE_PAST and all(form.endswith(("ing", "s")) for form in forms):
        forms.append(with_ending(verb, "ed"))
    if not any(form.endswith("ing") for form in forms):
        forms.append(with_ending(verb, "ing"))
    if not any(form.endswith("s") for form in forms):
        forms.append(verb + "es" if verb in ("do", "go") else with_s(verb))
    return forms


def possible_forms(word: str) -> set[str]:
    """Generous, for finding the relatives of an offensive word."""
    endings = ("ed", "ing", "er", "ers", "ier", "iest", "y")
    doubled = {word + word[-1] + ending for ending in endings}
    return {with_s(word), word + "s", *(with_ending(word, ending) for ending in endings), *doubled}
