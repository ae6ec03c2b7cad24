#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/jpz/jpz.hpp"
#include "formats/support/text.hpp"

namespace gridwright::formats::jpz {
namespace {

bool is_metadata(std::string_view name) {
  return name == "description" || std::ranges::any_of(kMetadata, [&](const auto& field) { return field.name == name; });
}

void read_metadata(XmlNode node, XmlNode applet, Puzzle& puzzle) {
  Metadata& about = puzzle.metadata;
  const auto one_line = [](const std::string& text) { return contains(text, "\n") ? collapse_space(text) : text; };
  for (const auto& [name, member] : kMetadata) about.*member = one_line(child_text(node, name));
  about.notes = RichText(child_text(node, "description"));
  for (const auto& [name, member] : kPlayerCopies) {
    XmlNode copy = child_named(applet, name);
    const std::string text = one_line(child_text(applet, name));
    if ((about.*member).empty()) about.*member = text;
    if (!copy || text != about.*member) continue;
    copy.remove_children();
    puzzle.extras.push_back({kName, player_copy_extra(name), ""});
  }
  keep_attributes(node, kName, puzzle.extras);
  for (const auto& field : kMetadata) keep_attributes(child_named(node, field.name), kName, puzzle.extras);
  keep_attributes(child_named(node, "description"), kName, puzzle.extras);
  for (const XmlNode child : node) {
    if (!local_name(child).empty() && !is_metadata(local_name(child))) keep_element(child, kName, puzzle.extras);
  }
}

void read_alphabet(XmlNode node, const ReadOptions& options, Puzzle& puzzle) {
  const std::string_view alphabet = node.attribute("alphabet").value();
  if (alphabet.size() > 4096) return;
  const std::optional<Language> language = language_of_letters(split_letters(alphabet));
  if (!language) return;
  node.remove_attribute("alphabet");
  if (!options.language) puzzle.language = *language;
}

Rules read_rules(const XmlFile& file, XmlNode body) {
  const std::string_view kind = local_name(body);
  if (kind == "acrostic") return Acrostic{};
  if (kind == "coded") return Codeword{};
  if (kind == "word-search") return WordSearch{};
  if (kind != "sudoku") return Crossword{};
  const std::optional<int> width = take_integer(body, "box-width", 1, kMaxGridSide);
  const std::optional<int> height = take_integer(body, "box-height", 1, kMaxGridSide);
  if (!width || !height) file.fail(body, "<sudoku> needs a box-width and a box-height");
  return Sudoku{*width, *height};
}

/// A right-to-left crossword is stored as it is seen if its words run leftwards. Some programs store reading order.
bool is_mirrored(XmlNode body, const Puzzle& puzzle) {
  if (puzzle.language.direction != ReadingDirection::RightToLeft) return false;
  if (!is_one_of(local_name(body), {"crossword", "coded"})) return true;
  int leftwards = 0;
  for (const XmlNode word : children_named(body, "word")) {
    std::vector<std::int64_t> columns;
    std::vector<XmlNode> pieces = children_named(word, "cells");
    if (word.attribute("x")) pieces.insert(pieces.begin(), word);
    for (const XmlNode piece : pieces) {
      for (const std::string_view x : split(piece.attribute("x").value(), '-'))
        columns.push_back(parse_integer(x).value_or(0));
    }
    if (columns.size() > 1) leftwards += (columns[1] < columns[0]) - (columns[1] > columns[0]);
  }
  return leftwards > 0;
}

XmlNode find_body(const XmlFile& file, XmlNode rectangular) {
  const XmlNode body =
      rectangular.find_child([](XmlNode child) { return std::ranges::count(kKinds, local_name(child)) > 0; });
  if (!body) file.fail(rectangular, "<rectangular-puzzle> holds no crossword, coded, word-search, sudoku or acrostic");
  return body;
}

}  // namespace

Loaded read_xml(std::string_view text, const ReadOptions& options) {
  const XmlFile file(text);
  Loaded loaded = start_loading(options);
  Puzzle& puzzle = loaded.document.puzzle;
  const XmlNode root = file.root();
  const bool is_bare = local_name(root) == "rectangular-puzzle";
  const XmlNode rectangular = is_bare ? root : file.required_child(root, "rectangular-puzzle");
  if (local_name(root) == "crossword-compiler") puzzle.extras.push_back({kName, kRootExtra, "crossword-compiler"});
  read_alphabet(rectangular, options, puzzle);
  read_metadata(child_named(rectangular, "metadata"), child_named(root, "applet-settings"), puzzle);
  if (!is_bare) keep_unknown(root, {"rectangular-puzzle"}, kName, puzzle.extras);
  const XmlNode instructions = child_named(rectangular, "instructions");
  puzzle.metadata.instructions = read_snippet(instructions, Breaks::Raw, puzzle.extras);
  keep_attributes(instructions, kName, puzzle.extras);

  const XmlNode body = find_body(file, rectangular);
  puzzle.rules = read_rules(file, body);
  Reading reading{file, loaded, puzzle, {.on = is_mirrored(body, puzzle)}};
  read_grid(reading, file.required_child(body, "grid"));
  read_words_and_clues(reading, body);
  keep_unknown(body, {"grid", "word", "clues"}, kName, puzzle.extras);
  keep_unknown(rectangular, {"metadata", "instructions", local_name(body)}, kName, puzzle.extras);
  return loaded;
}

}  // namespace gridwright::formats::jpz
