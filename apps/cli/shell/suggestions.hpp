#pragma once

#include <string>
#include <vector>

namespace gridwright::cli {

struct Suggestion {
  std::string word, meaning;
};

/// What the shell should offer if no word is suggested.
enum class Fallback { Nothing, Files, Folders };

struct Suggestions {
  std::vector<Suggestion> words;
  Fallback fallback = Fallback::Nothing;
};

/// How the last of the words after `gridwright` might end, by the table of commands.
Suggestions suggest(const std::vector<std::string>& typed);

}  // namespace gridwright::cli
