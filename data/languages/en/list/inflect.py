"""English inflections of words and phrases. The caller keeps only those that a dictionary confirms."""
import re

from sources import WordNet

# These verbs have no -ED form, and WordNet's list of exceptions has no need to say so.
UNCHANGED_IN_THE_PAST = set("bet bid burst cast cost cut hit hurt let put quit read rid set shed shut split spread "
                            "thrust".split())
# WordNet lists these as irregular forms, but they are archaic, adjectives or of another sense.
NOT_IN_PHRASES = set("abode bade banditti bani bed beeves bidden born brethren dais feed gilt gnawn hove molten pease "
                     "pence pent sera shrunken ski'd slidden spitted stadia stove sunken turves weed wrought".split())
# These have an -ED form beside their irregular one.
ALSO_REGULAR = set("burn dream hew lean leap mow prove saw sew show smell sneak sow spell spill swell".split())
# A two-word verb that ends in one of these inflects there (ice skated), unless it starts with a light verb (kept step).
COMPOUND_ENDS = set("analyse analyze birdie bogey bomb broil cast check clean crochet cross dance danse direct dive "
                    "drive dry dye examine fish fly freeze fry glide guard gun hop jam jump land market marketeer mine "
                    "mitzvah mugger phone plate pop promote pros prosequi punch question raise record review roast "
                    "skate ski solder stamp step stitch surface tape tongue vote wash work".split())
LIGHT_VERBS = set("come do get give go keep let make run stand take".split())
# A noun phrase with one of these has its plural somewhere before its last word.
JOINING_WORDS = set("a and at by de for from in of on the to with".split())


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


def irregular_forms(word: str, part_of_speech: str, wordnet: WordNet) -> list[str]:
    return [form for form in wordnet.irregular[part_of_speech].get(word, []) if form not in NOT_IN_PHRASES]


def plurals(noun: str, wordnet: WordNet) -> list[str]:
    if noun.endswith("man") and noun not in ("human", "shaman", "talisman"):
        return [noun[:-3] + "men"]
    return irregular_forms(noun, "noun", wordnet) or ([] if re.search(r"[^s]s$|ness$", noun) else [with_s(noun)])


def verb_forms(verb: str, wordnet: WordNet) -> list[str]:
    forms = irregular_forms(verb, "verb", wordnet)
    lacks_past = verb not in UNCHANGED_IN_THE_PAST and all(form.endswith(("ing", "s")) for form in forms)
    if lacks_past or verb in ALSO_REGULAR:
        forms.append(with_ending(verb, "ed"))
    if not any(form.endswith("ing") for form in forms):
        forms.append(with_ending(verb, "ing"))
    if not any(form.endswith("s") for form in forms):
        forms.append(verb + "es" if verb in ("do", "go") else with_s(verb))
    return forms


def phrase_forms(phrase: str, part_of_speech: str, wordnet: WordNet) -> dict[str, str]:
    """The inflections of a phrase, each with the word in it that changed."""
    words = phrase.split(" ")
    start = phrase[:-len(words[-1])]
    if part_of_speech == "noun":
        inner_head = JOINING_WORDS & set(words[1:]) or words[-1].endswith("ing")
        return {} if inner_head else {start + form: form for form in plurals(words[-1], wordnet)}
    if part_of_speech != "verb" or words[0] == "be" or words[1:2] == ["and"]:
        return {}
    if len(words) == 2 and words[1] in COMPOUND_ENDS and words[0] not in LIGHT_VERBS:
        return {start + form: form for form in verb_forms(words[1], wordnet)}
    return {form + phrase[len(words[0]):]: form for form in verb_forms(words[0], wordnet)}


def possible_forms(word: str) -> set[str]:
    """Generous, for finding the relatives of a word that is to be kept out."""
    endings = ("ed", "ing", "er", "ers", "ier", "iest", "y")
    doubled = {word + word[-1] + ending for ending in endings}
    return {with_s(word), word + "s", *(with_ending(word, ending) for ending in endings), *doubled}
