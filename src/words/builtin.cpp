#include "words/builtin.hpp"

#include "base/embedded.hpp"
#include "words/scored_text.hpp"

namespace gridwright {

/// The list, then its notices.
std::span<const EmbeddedFile> english_files();

WordList builtin_words(const Alphabet& alphabet) {
  return read_scored_text(english_files()[0].bytes, "the built-in list", alphabet).words;
}

std::string_view builtin_notices() { return english_files()[1].bytes; }

}  // namespace gridwright
