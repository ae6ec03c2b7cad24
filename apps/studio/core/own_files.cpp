#include "studio/core/own_files.hpp"

#include <filesystem>

#include "base/mapped_file.hpp"
#include "base/strings.hpp"
#include "clues/pool.hpp"
#include "formats/gw/gw.hpp"
#include "help/handbook.hpp"
#include "words/list_file.hpp"

namespace gridwright::studio {
namespace {

OwnKind own_kind(const std::string& path) {
  const std::string head = file_head(path);
  if (head.empty()) return OwnKind::None;
  if (is_list_file(head)) return OwnKind::WordList;
  if (is_pool_file(head)) return OwnKind::Pool;
  if (ascii_lower(path).ends_with(".book")) return OwnKind::Book;
  if (help::is_tree_file(path)) return OwnKind::HelpTree;
  try {
    const Document document = gw::read_document(read_file(path)).document;
    return document.is_template         ? OwnKind::Template
           : is_distributable(document) ? OwnKind::Distributable
                                        : OwnKind::Puzzle;
  } catch (const Error&) {
    return OwnKind::None;
  }
}

}  // namespace

void check_destination(const std::string& path, OwnKind kind, const std::vector<std::string>& inputs) {
  // In the order of OwnKind.
  constexpr const char* kNames[] = {
      "", "a puzzle", "a template", "a locked puzzle", "a word list", "a clue pool", "a book", "a help tree"};
  std::error_code missing;
  for (const std::string& input : inputs) {
    if (std::filesystem::equivalent(input, path, missing))
      throw Error({path}, "this is the file that the output is made from; choose another name");
  }
  if (const OwnKind there = own_kind(path); there != OwnKind::None && there != kind) {
    throw Error({path}, std::string("this file is ") + kNames[static_cast<int>(there)] +
                            ", which would be lost; choose another name");
  }
}

}  // namespace gridwright::studio
