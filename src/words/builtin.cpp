#include "words/builtin.hpp"

#include "base/embedded.hpp"

namespace gridwright {

/// The list, its notices, and the words that have drafts.
std::span<const EmbeddedFile> english_files();

const ListFile& builtin_list() {
  static const ListFile list = ListFile::embedded(english_files()[0].bytes, "the built-in list");
  return list;
}

WordList builtin_words(const Alphabet& alphabet, const WordPolicy& policy, Spellings spellings) {
  ListStack stack;
  stack.push(builtin_list());
  return usable_words(stack, alphabet, policy, spellings);
}

const ListFile& draftable_words() {
  static const ListFile list = ListFile::embedded(english_files()[2].bytes, "the list of drafts");
  return list;
}

std::string_view builtin_notices() { return english_files()[1].bytes; }

}  // namespace gridwright
