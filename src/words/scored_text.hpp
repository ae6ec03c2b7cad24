#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"
#include "words/word_list.hpp"

namespace gridwright {

struct LoadedWords {
  WordList words;
  /// The first few skipped lines, each with its cause, and then how many more there were.
  Diagnostics warnings;
};

/// Reads UTF-8 lines of a word or phrase and, after a semicolon, tab, comma or space, its score. Further fields,
/// blank lines and lines that start with # are passed over. Throws if no word is left. `name` is for messages.
LoadedWords read_scored_text(std::string_view text, const std::string& name, const Alphabet& alphabet);

/// As read_scored_text, from a file in any usual encoding, or in `encoding` if that is named.
LoadedWords load_word_list(const std::string& path, const Language& language, std::string_view encoding = {});

}  // namespace gridwright
