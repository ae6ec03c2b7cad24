#include "words/wordnet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <functional>

#include "base/error.hpp"
#include "base/folders.hpp"
#include "base/strings.hpp"
#include "words/sorted_lines.hpp"
#include "words/text_words.hpp"

// The files are laid out as the manual pages wndb(5) and cntlist(5) say.
namespace gridwright {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr PartOfSpeech kParts[] = {PartOfSpeech::Noun, PartOfSpeech::Verb, PartOfSpeech::Adjective,
                                   PartOfSpeech::Adverb};

std::size_t number(std::string_view text, int base = 10) {
  std::size_t value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value, base);
  return value;
}

PartOfSpeech part_for(std::string_view code) {
  if (code == "n" || code == "1") return PartOfSpeech::Noun;
  if (code == "v" || code == "2") return PartOfSpeech::Verb;
  return code == "r" || code == "4" ? PartOfSpeech::Adverb : PartOfSpeech::Adjective;
}

/// Whether a past form, such as "taken" or "sung", is only ever a participle.
bool is_only_participle(std::string_view form) {
  constexpr std::string_view kEndings[] = {"en",   "wn",   "orn",  "orne", "gone", "done",
                                           "lain", "sung", "rung", "unk",  "swum", "gun"};
  return std::ranges::any_of(kEndings, [&](std::string_view ending) { return form.ends_with(ending); });
}

Inflection inflection_of(std::string_view form, PartOfSpeech part) {
  if (part == PartOfSpeech::Noun) return Inflection::Plural;
  if (part != PartOfSpeech::Verb) return form.ends_with("st") ? Inflection::Superlative : Inflection::Comparative;
  if (form.ends_with("ing")) return Inflection::Participle;
  if (form == "am" || form == "are") return Inflection::None;
  return form.ends_with('s') && form != "was" ? Inflection::ThirdPerson : Inflection::Past;
}

bool is_vowel(char letter) { return std::string_view("aeiou").find(letter) != kNowhere; }

std::string regular_form(std::string word, Inflection inflection) {
  const bool consonant_y = word.size() > 1 && word.ends_with('y') && !is_vowel(word[word.size() - 2]);
  if (inflection == Inflection::Participle) {
    if (word.ends_with('e') && !word.ends_with("ee") && !word.ends_with("ye") && !word.ends_with("oe") &&
        word != "be") {
      word.pop_back();
    }
    return word + "ing";
  }
  if (consonant_y) word.back() = 'i';
  if (inflection == Inflection::Plural || inflection == Inflection::ThirdPerson) {
    if (inflection == Inflection::Plural && word.ends_with("man") && word != "human") {
      return word.replace(word.size() - 2, 1, "e");
    }
    const bool hisses = word.ends_with('s') || word.ends_with('x') || word.ends_with('z') || word.ends_with("ch") ||
                        word.ends_with("sh");
    const bool verb_in_o = inflection == Inflection::ThirdPerson && word.ends_with('o') && !word.ends_with("oo");
    return word + (consonant_y || hisses || verb_in_o ? "es" : "s");
  }
  if (word.ends_with('e')) word.pop_back();
  return word + (inflection == Inflection::Past ? "ed" : inflection == Inflection::Comparative ? "er" : "est");
}

/// WordNet lists no exception for a form that is the word itself.
bool is_own_past(std::string_view verb) {
  constexpr std::string_view kVerbs =
      " bet bid broadcast burst cast cost cut forecast hit hurt let put quit read reset "
      "rid set shed shut slit split spread thrust upset ";
  return kVerbs.find(fmt::format(" {} ", verb)) != kNowhere;
}

}  // namespace

std::string_view part_of_speech_name(PartOfSpeech part) {
  constexpr std::string_view kNames[] = {"noun", "verb", "adjective", "adverb"};
  return kNames[static_cast<int>(part)];
}

struct WordNet::Synset {
  struct Pointer {
    std::string_view symbol, offset;
    PartOfSpeech part;
  };
  std::vector<std::string> words;
  std::vector<Pointer> pointers;
  std::string_view gloss;
};

WordNet::WordNet() {
  const std::string folder = wordnet_folder();
  try {
    for (const char* name : {"noun", "verb", "adj", "adv"}) {
      Files& part = files_.emplace_back(Files{map_file(fmt::format("{}/index.{}", folder, name)),
                                              map_file(fmt::format("{}/data.{}", folder, name)),
                                              map_file(fmt::format("{}/{}.exc", folder, name))});
      for (const std::string_view line : split_lines(part.exceptions.bytes)) {
        const std::vector<std::string_view> words = split(trim(line), ' ');
        for (std::size_t base = 1; base < words.size(); ++base) part.irregular.emplace(words[base], words[0]);
      }
    }
    counts_ = map_file(folder + "/cntlist.rev");
  } catch (const Error& error) {
    throw Error(error.location(),
                error.message() + "; definitions need WordNet: install wordnet-base, or set WNSEARCHDIR to its folder");
  }
}

WordNet::Synset WordNet::read_synset(PartOfSpeech part, std::string_view offset) const {
  const std::string_view line = line_at(files(part).data.bytes, number(offset));
  const std::size_t bar = std::min(line.find(" | "), line.size());
  const std::vector<std::string_view> fields = split(line.substr(0, bar), ' ');
  Synset synset{.gloss = trim(line.substr(std::min(bar + 3, line.size())))};
  std::size_t at = 4;
  for (std::size_t left = fields.size() > at ? number(fields[3], 16) : 0; left > 0 && at < fields.size(); --left) {
    // An adjective may have its position after it, as in "galore(ip)".
    synset.words.push_back(replace_all(fields[at].substr(0, fields[at].find('(')), "_", " "));
    at += 2;
  }
  for (std::size_t left = at < fields.size() ? number(fields[at++]) : 0; left > 0 && at + 3 < fields.size(); --left) {
    synset.pointers.push_back({fields[at], fields[at + 1], part_for(fields[at + 2])});
    at += 4;
  }
  return synset;
}

void WordNet::add_senses(const std::string& lemma, PartOfSpeech part, Inflection inflection,
                         std::vector<Sense>& senses) const {
  const std::vector<std::string_view> lines = lines_starting(files(part).index.bytes, lemma + " ");
  const std::vector<std::string_view> fields = split(lines.empty() ? "" : trim(lines[0]), ' ');
  const std::size_t total = fields.size() > 2 ? std::min(number(fields[2]), fields.size()) : 0;
  if (total == 0) return;
  std::vector<int> counts(total);
  for (const std::string_view line : lines_starting(counts_.bytes, lemma + "%")) {
    const std::vector<std::string_view> parts = split(line, ' ');
    if (parts.size() < 3 || part_for(line.substr(lemma.size() + 1, 1)) != part) continue;
    if (const std::size_t sense = number(parts[1]) - 1; sense < total)
      counts[sense] = static_cast<int>(number(parts[2]));
  }
  const std::string spaced = replace_all(lemma, "_", " ");
  for (std::size_t at = 0; at < total; ++at) {
    Synset synset = read_synset(part, fields[fields.size() - total + at]);
    std::string_view definition =
        synset.gloss.substr(0, std::min(synset.gloss.find("; \""), synset.gloss.find(": \"")));
    while (definition.ends_with(';')) definition.remove_suffix(1);
    Sense sense{.part = part, .inflection = inflection, .definition = std::string(definition), .count = counts[at]};
    for (std::string& word : synset.words) {
      if (ascii_lower(word) != spaced) {
        sense.synonyms.push_back(std::move(word));
      } else if (sense.lemma != spaced) {
        sense.lemma = std::move(word);
      }
    }
    for (const auto& [symbol, offset, target_part] : synset.pointers) {
      if (symbol != "@" && symbol != "@i" && symbol != "&" && symbol != ";u") continue;
      const std::vector<std::string> words = read_synset(target_part, offset).words;
      if (words.empty()) continue;
      if (symbol != ";u") sense.broader.push_back(words[0]);
      sense.offensive |= symbol == ";u" && (words[0] == "obscenity" || words[0] == "ethnic slur" ||
                                            words[0] == "disparagement" || words[0] == "derogation");
    }
    // Names don't inflect: WAS is not two Washingtons. Peoples do.
    const bool is_name =
        sense.lemma != spaced && (sense.lemma.size() < 4 || sense.lemma == ascii_upper(sense.lemma) ||
                                  std::ranges::count(synset.pointers, "@i", &Synset::Pointer::symbol) > 0);
    if (inflection == Inflection::None || !is_name) senses.push_back(std::move(sense));
  }
}

std::vector<std::string> WordNet::forms_of(std::string_view word, PartOfSpeech part, Inflection inflection) const {
  std::vector<std::string> forms;
  const auto [first, last] = files(part).irregular.equal_range(word);
  for (auto form = first; form != last; ++form) {
    if (inflection_of(form->second, part) == inflection) forms.emplace_back(form->second);
  }
  if (inflection == Inflection::Past && is_own_past(word)) forms.emplace_back(word);
  if (forms.empty()) forms.push_back(regular_form(std::string(word), inflection));
  return forms;
}

std::vector<std::pair<std::string, Inflection>> WordNet::bases_of(const std::string& word, PartOfSpeech part) const {
  std::vector<std::pair<std::string, Inflection>> bases;
  const Inflection inflection = inflection_of(word, part);
  const auto add = [&](std::string base) {
    const bool participle = inflection == Inflection::Past && is_only_participle(word);
    std::pair found(std::move(base), participle ? Inflection::PastParticiple : inflection);
    if (found.first != word && std::ranges::count(bases, found) == 0) bases.push_back(std::move(found));
  };
  for (const std::string_view line : lines_starting(files(part).exceptions.bytes, word + " ")) {
    for (const std::string_view base : split(trim(line.substr(word.size())), ' ')) add(std::string(base));
  }
  if (part == PartOfSpeech::Adverb || inflection == Inflection::None) return bases;
  // Undo each ending that could have been added, and keep what gives the word again.
  const std::size_t shortest = part == PartOfSpeech::Verb ? 2 : 3;
  for (std::size_t cut = 1; cut <= 4 && cut < word.size(); ++cut) {
    for (const char* restored : {"", "e", "y", "an"}) {
      std::string base = word.substr(0, word.size() - cut) + restored;
      if (base.size() < shortest || regular_form(base, inflection) != word) continue;
      // SEED is no past of "see", nor RATED of "rat"; but a noun may have two plurals.
      if (part == PartOfSpeech::Noun || forms_of(base, part, inflection)[0] == word) add(std::move(base));
    }
  }
  return bases;
}

std::vector<Sense> WordNet::senses(std::string_view word) const {
  const std::string key = replace_all(collapse_space(search_form(word)), " ", "_");
  std::vector<Sense> senses;
  if (key.empty()) return senses;
  for (const PartOfSpeech part : kParts) add_senses(key, part, Inflection::None, senses);
  const bool is_lemma = !senses.empty();
  for (const PartOfSpeech part : kParts) {
    // OFFER is not more off.
    if (is_lemma && part == PartOfSpeech::Adjective) break;
    // A verb phrase inflects at its start, and any other at its end.
    const std::size_t start = part == PartOfSpeech::Verb ? 0 : key.find_last_of("_-") + 1;
    const std::size_t end = part == PartOfSpeech::Verb ? std::min(key.find('_'), key.size()) : key.size();
    for (const auto& [base, inflection] : bases_of(key.substr(start, end - start), part)) {
      add_senses(key.substr(0, start) + base + key.substr(end), part, inflection, senses);
    }
  }
  std::ranges::stable_sort(senses, std::greater{}, &Sense::count);
  return senses;
}

std::string WordNet::inflect(std::string_view word, PartOfSpeech part, Inflection inflection) const {
  if (inflection == Inflection::None) return std::string(word);
  if (word.empty() || lines_starting(files(part).index.bytes, std::string(word) + " ").empty()) return {};
  if (part == PartOfSpeech::Noun && (word.ends_with("ing") || (word.ends_with('s') && !word.ends_with("ss"))))
    return {};
  const bool participle = inflection == Inflection::PastParticiple;
  std::vector<std::string> forms = forms_of(word, part, participle ? Inflection::Past : inflection);
  // "Ran" and "came" are no participles, and theirs are not listed.
  if (participle && (word.ends_with("run") || word.ends_with("come"))) return {};
  if (inflection == Inflection::Past) std::erase_if(forms, is_only_participle);
  if (participle && forms.size() > 1) std::erase_if(forms, std::not_fn(is_only_participle));
  return forms.size() == 1 ? forms[0] : "";
}

}  // namespace gridwright
