#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/mapped_file.hpp"

namespace gridwright {

enum class PartOfSpeech { Noun, Verb, Adjective, Adverb };
enum class Inflection { None, Plural, ThirdPerson, Past, PastParticiple, Participle, Comparative, Superlative };

std::string_view part_of_speech_name(PartOfSpeech part);

/// One meaning of a word.
struct Sense {
  PartOfSpeech part = PartOfSpeech::Noun;
  /// The dictionary's form of the word, with its capitals, and how the word differs from it.
  std::string lemma;
  Inflection inflection = Inflection::None;
  /// Without its examples.
  std::string definition;
  std::vector<std::string> synonyms;
  /// What it is a kind or an instance of, and for an adjective, those like it.
  std::vector<std::string> broader;
  /// How often WordNet's tagged texts use the word so.
  int count = 0;
  bool offensive = false;
};

/// Princeton's WordNet 3.0, searched where it lies. Threads may share one.
class WordNet {
 public:
  /// From $WNSEARCHDIR, or else /usr/share/wordnet. Throws if it is not there.
  WordNet();

  /// Commonest first, with those of the words that it is an inflection of. A phrase needs its spaces or hyphens.
  std::vector<Sense> senses(std::string_view word) const;

  /// "ran" for "run"; empty if the word is unknown or the form is in doubt.
  std::string inflect(std::string_view word, PartOfSpeech part, Inflection inflection) const;

 private:
  struct Files {
    MappedFile index, data, exceptions;
    /// Each word's irregular forms.
    std::multimap<std::string_view, std::string_view, std::less<>> irregular;
  };
  struct Synset;

  const Files& files(PartOfSpeech part) const { return files_[static_cast<std::size_t>(part)]; }
  Synset read_synset(PartOfSpeech part, std::string_view offset) const;
  void add_senses(const std::string& lemma, PartOfSpeech part, Inflection inflection, std::vector<Sense>& senses) const;
  std::vector<std::pair<std::string, Inflection>> bases_of(const std::string& word, PartOfSpeech part) const;
  std::vector<std::string> forms_of(std::string_view word, PartOfSpeech part, Inflection inflection) const;

  std::vector<Files> files_;
  MappedFile counts_;
};

}  // namespace gridwright
