#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/embedded.hpp"
#include "base/language.hpp"

// The one way to the folders of data/languages. docs/languages.md lists their files.
namespace gridwright {

/// The small text files of every language, named as "de/captions.txt".
std::span<const EmbeddedFile> language_texts();

/// Gives the bytes at a path such as "de/list.gwl", or nothing. They must last as long as the program.
using LanguageSource = std::function<std::string_view(const std::string& path)>;
/// For a host that fetches what the program does not carry. Call it before any work.
void supply_language_files(LanguageSource source);

/// A file from the folder of a language's tag, or else that of its main language: en-GB falls back on en.
/// It is looked for among `carried`, and then asked of the host. Empty if there is none.
std::string_view language_file(std::string_view tag, std::string_view name,
                               std::span<const EmbeddedFile> carried = language_texts());

/// The `key = value` lines of such a file, in order.
std::vector<std::pair<std::string_view, std::string_view>> key_values(std::string_view text);

/// A value of the language's language.txt that a puzzle does not keep, such as "style"; empty if it has none.
std::string_view language_fact(const Language& language, std::string_view key);

/// "en" for "en-GB", and "no" for "nb".
std::string main_language(std::string_view tag);

inline bool is_english(const Language& language) { return main_language(language.tag) == "en"; }

/// One of the English texts that sheets add, such as "Solution", in the language. Empty if it has no translation.
std::string caption(const Language& language, std::string_view english_text);

}  // namespace gridwright
