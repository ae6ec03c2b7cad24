#pragma once

#include <string>
#include <vector>

namespace gridwright::studio {

enum class OwnKind { None, Puzzle, Template, Distributable, WordList, Pool, Book, HelpTree };

/// Throws if writing a file of that kind there would replace an input, or one of our files of another kind.
void check_destination(const std::string& path, OwnKind kind, const std::vector<std::string>& inputs);

}  // namespace gridwright::studio
