#pragma once

#include "base/alphabet.hpp"
#include "generate/maker.hpp"

namespace gridwright {

/// An answer as written, with its clue if it has one.
struct WrittenWord {
  Clue clue;
  /// 0 if it came from no line of a file.
  int line = 0;
};

struct WordsAndClues {
  std::string title;
  std::vector<WrittenWord> words;
  Diagnostics warnings;
};

/// Reads a teacher's list: TSV, CSV, .xlsx, or typed lines such as "word - clue", with or without a header, a title or
/// clues. `name` is for messages. Throws if it has no words.
WordsAndClues read_vocabulary(std::string_view bytes, const std::string& name, const Language& language = english(),
                              std::string_view encoding = {});

/// Every clue of a puzzle whose answer is known, pending or not.
std::vector<WrittenWord> words_of_puzzle(const Puzzle& puzzle);

/// The preset whose alphabet spells most of the words; English wherever that does as well.
const Language& language_by_script(const std::vector<WrittenWord>& words);

struct VocabularyWord : WrittenWord {
  Letters letters;
};

/// The words that a grid can hold, each once.
struct Vocabulary {
  /// The one asked for, with any digits that the answers have.
  Language language;
  std::vector<VocabularyWord> words;
  std::vector<LeftOut> left_out;
  Diagnostics warnings;
};

/// Throws if no word is left.
Vocabulary fold_vocabulary(const std::vector<WrittenWord>& words, Language language, const std::string& name = {});

}  // namespace gridwright
