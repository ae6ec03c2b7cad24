#pragma once

#include <string_view>

#include "base/embedded.hpp"
#include "words/list_stack.hpp"

// What the build compiles from the languages' folders.
namespace gridwright {

std::span<const EmbeddedFile> compiled_language_files();
/// As language_file, for one of those.
std::string_view compiled_file(std::string_view tag, std::string_view name);
/// The same for a list file; null if there is none.
const ListFile* compiled_list(std::string_view tag, std::string_view name);

bool has_builtin_list(const Language& language);
/// Throws, asking for a list, unless the language has one built in.
void require_builtin_list(const Language& language);

/// The language's list, with its ratings and spellings; the English one for a language that has none.
const ListFile& builtin_list(const Language& language = english());
/// The same, under the layer that suits it to a variety such as British English.
ListStack builtin_stack(const Language& language);

/// Those of its words that the policy allows. For children, set the level to kChildrenRating.
WordList builtin_words(const Language& language, const WordPolicy& policy = {}, Spellings spellings = Spellings::Drop);

/// Whether an English answer is spelled the American way in British English, or the British way in any other.
bool is_other_spelling(std::string_view answer, const Language& language);
/// The text with its American spellings made British, if that is the language.
std::string in_variety(std::string_view text, const Language& language);

/// The English words for which draft_clues finds something. Each has the rating of its mildest drafts, and the length
/// of the shortest of those for its score.
const ListFile& draftable_words();

/// The copyright and licence notices of the works that the lists are made from.
std::string_view builtin_notices();

}  // namespace gridwright
