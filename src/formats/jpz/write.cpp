#include "formats/jpz/write.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/strings.hpp"
#include "formats/support/assembler.hpp"
#include "formats/support/text.hpp"
#include "model/kinds.hpp"

namespace gridwright::formats::jpz {
namespace {

constexpr std::string_view kNamespace = "http://crossword.info/xml/";

Capacity capacity() {
  using enum Feature;
  return {kName,
          "JPZ",
          {Title,
           Copyright,
           Editor,
           Publisher,
           Date,
           Rights,
           Identifier,
           Instructions,
           Notes,
           Voids,
           LowerCase,
           Givens,
           Circles,
           Shading,
           LetterColors,
           CellType,
           CornerLabels,
           Bars,
           WordBreakBars,
           LeadingEdgeBars,
           TrailingEdgeBars,
           ClueCells,
           Arrows,
           Spans,
           CellPictures,
           PlacedPictures,
           GridLook,
           EntryFlags,
           ThemeEntries,
           Clues,
           ListOrders,
           ClueStyles,
           LineBreaks,
           Enumerations,
           Answers,
           ClueExplanations,
           Guesses,
           Pencil,
           Revealed},
          [](const Language& language) { return language_of_letters(letters_of(language)).value_or(english()); }};
}

XmlElement metadata_element(const Puzzle& puzzle) {
  XmlElement element("metadata");
  const auto add = [&](const char* name, const std::string& text) {
    element.add(XmlElement(name).add_text(text).restore(puzzle.extras, kName));
  };
  for (const auto& [name, member] : kMetadata) add(name, puzzle.metadata.*member);
  add("description", puzzle.metadata.notes.plain());
  return element.restore(puzzle.extras, kName);
}

XmlElement list_element(const Puzzle& puzzle, const ClueList& list, const Words& words) {
  XmlElement element("clues");
  element.set("ordering", kOrderings[static_cast<int>(list.order)]).flag("hide-numbers", list.hide_numbers);
  RichText title = list_title(puzzle, list);
  if (!title.has_styles()) change_runs(title, [](TextRun& run) { run.style.bold = true; });
  element.add(XmlElement("title")
                  .add_markup(write_snippet(title, "title", Breaks::None, list.extras))
                  .restore(list.extras, kName));
  for (const Clue& clue : list.clues) element.add(words.clue_element(clue, Breaks::None));
  return element.restore(list.extras, kName);
}

void add_box_bars(Fitted& fitted, const Sudoku& boxes) {
  Grid<Cell>& grid = fitted.puzzle.grid;
  std::size_t added = 0;
  for (const Pos pos : grid.positions()) {
    if (pos.row > 0 && pos.row % std::max(1, boxes.box_height) == 0) added += !std::exchange(grid[pos].bars.top, true);
    if (pos.col > 0 && pos.col % std::max(1, boxes.box_width) == 0) added += !std::exchange(grid[pos].bars.left, true);
  }
  fitted.note(added, "bar", "added", "draws a sudoku's boxes with them");
}

/// A word search's list has no numbers unless its maker gave it some.
void drop_computed_numbers(Fitted& fitted) {
  const ClueIndex original(fitted.original);
  for_each_clue(fitted.puzzle, [&](Clue& clue) {
    const Clue* own = original.clue(clue.id);
    clue.label = own && own->label ? clue.label : std::nullopt;
  });
}

/// The web player shows its own copies of the title and the copyright, which must not go stale.
void fill_player_copies(Puzzle& puzzle) {
  for (Extra& settings : puzzle.extras) {
    if (!settings.name.ends_with("applet-settings")) continue;
    const XmlFile file(settings.value);
    for (const auto& [name, member] : kPlayerCopies) {
      if (!find_extra(puzzle.extras, kName, player_copy_extra(name))) continue;
      child_named(file.root(), name).text() = (puzzle.metadata.*member).c_str();
    }
    settings.value = to_xml(file.root());
  }
}

/// Crossword Nexus opens no crossword without lists of clues. Reading takes these out again.
void repeat_clues_in_cells(const Fitted& fitted, const Words& words, XmlElement& body) {
  ClueList lists[] = {{.role = ListRole::Across}, {.role = ListRole::Down}};
  for_each_clue(fitted.puzzle, [&](const Clue& clue) {
    if (clue.entries.empty()) return;
    const bool is_down = axis_of(words.index().entry(clue.entries[0])->cells) == Axis::Down;
    lists[is_down].clues.push_back({.id = clue.id,
                                    .label = clue.label,
                                    .enumeration = clue.enumeration,
                                    .text = RichText(collapse_space(clue.text.plain()))});
  });
  for (const ClueList& list : lists) {
    if (!list.clues.empty()) body.add(list_element(fitted.puzzle, list, words));
  }
}

XmlElement body_element(Fitted& fitted) {
  const Puzzle& puzzle = fitted.puzzle;
  if (traits(puzzle.rules).finds_words) drop_computed_numbers(fitted);
  static_assert(std::size(kKinds) == std::variant_size_v<Rules>);
  XmlElement body(kKinds[puzzle.rules.index()]);
  if (const Sudoku* boxes = boxes_of(puzzle.rules)) {
    body.set("box-width", boxes->box_width).set("box-height", boxes->box_height);
    add_box_bars(fitted, *boxes);
  }
  const Mirror mirror{puzzle.grid.width(), fitted.original.language.direction == ReadingDirection::RightToLeft};
  const Words words(fitted, mirror);
  body.add(grid_element(fitted, words, mirror));
  words.add_to(body);
  bool has_lists = false;
  for (const ClueList& list : puzzle.clue_lists) {
    const bool has_own_title = !list.title.empty() && list.title != list_title(fitted.original, {.role = list.role});
    const bool is_blank = list.clues.empty() && !has_own_title && list.extras.empty();
    if (list.role == ListRole::InCells || is_blank) continue;
    body.add(list_element(puzzle, list, words));
    has_lists = true;
  }
  if (!has_lists) repeat_clues_in_cells(fitted, words, body);
  return body.restore(puzzle.extras, kName);
}

XmlElement puzzle_element(Fitted& fitted) {
  const Puzzle& puzzle = fitted.puzzle;
  XmlElement element("rectangular-puzzle");
  element.set("xmlns", std::string(kNamespace) + "rectangular-puzzle");
  const std::vector<std::string>& letters = puzzle.language.letters;
  // English is only the default: it says nothing about a sudoku's digits, or against an alphabet that we kept.
  const bool is_unset =
      puzzle.language == english() &&
      (!traits(puzzle.rules).has_words || find_extra(puzzle.extras, kName, "rectangular-puzzle@alphabet"));
  if (!is_unset) element.set("alphabet", join(letters, std::ranges::all_of(letters, is_one_character) ? "" : ","));
  element.add(metadata_element(puzzle));
  XmlElement instructions("instructions");
  instructions.add_markup(write_snippet(puzzle.metadata.instructions, "instructions", Breaks::Raw, puzzle.extras));
  if (!instructions.restore(puzzle.extras, kName).empty()) element.add(instructions);
  return element.add(body_element(fitted)).restore(puzzle.extras, kName);
}

}  // namespace

void set_range(XmlElement& element, const Range& range, Mirror mirror) {
  const auto text = [](int first, int last) {
    return first == last ? std::to_string(first + 1) : fmt::format("{}-{}", first + 1, last + 1);
  };
  element.set("x", text(mirror(range.first.col), mirror(range.last.col)))
      .set("y", text(range.first.row, range.last.row));
}

Words::Words(Fitted& fitted, Mirror mirror) : index_(fitted.puzzle), mirror_(mirror) {
  std::map<EntryId, std::vector<const Clue*>> clues_starting;
  std::size_t loose_answers = 0;
  for_each_clue(std::as_const(fitted.puzzle), [&](const Clue& clue) {
    if (!clue.entries.empty()) clues_starting[clue.entries[0]].push_back(&clue);
    loose_answers += clue.entries.empty() && !clue.answer.empty();
  });
  fitted.lose(loose_answers, "spelled-out answer", "dropped", "has them only for words in the grid");
  for (const Entry& entry : fitted.puzzle.entries) {
    if (!index_.clue_of(entry.id)) words_.push_back({{entry.id}});
    std::map<std::pair<std::vector<EntryId>, std::string>, std::size_t> added;
    for (const Clue* clue : clues_starting[entry.id]) {
      const auto [word, is_new] = added.emplace(std::pair(clue->entries, clue->answer), words_.size() + 1);
      if (is_new) words_.push_back({clue->entries, clue->answer});
      ids_[clue->id] = word->second;
    }
  }
}

XmlElement Words::word_element(const Word& word, std::size_t id) const {
  const Entry& first = *index_.entry(word.parts[0]);
  // What was unknown in a <cells> is named after the cell that it began at.
  std::map<std::int64_t, Extras> cell_extras;
  for (const Extra& extra : first.extras) {
    const std::size_t colon = extra.name.find(":cells");
    const auto start = colon == std::string::npos ? std::nullopt : parse_integer(extra.name.substr(0, colon));
    if (start) cell_extras[*start].push_back({kName, extra.name.substr(colon + 1), extra.value});
  }
  XmlElement element("word");
  element.set("id", std::to_string(id));
  // Ranges would be shorter, but some programs read only words that are listed cell by cell.
  for (std::int64_t place = 0; const EntryId part : word.parts) {
    for (const Pos pos : index_.entry(part)->cells) {
      XmlElement cell("cells");
      set_range(cell, {pos, pos}, mirror_);
      if (const auto kept = cell_extras.find(place++); kept != cell_extras.end()) cell.restore(kept->second, kName);
      element.add_markup(cell.str());
    }
  }
  if (!word.solution.empty()) element.set("solution", word.solution);
  for (const auto& [name, member] : kWordFlags) element.flag(name, first.*member);
  return element.restore(first.extras, kName);
}

void Words::add_to(XmlElement& body) const {
  for (std::size_t i = 0; i < words_.size(); ++i) body.add(word_element(words_[i], i + 1));
}

XmlElement Words::clue_element(const Clue& clue, Breaks breaks) const {
  XmlElement element("clue");
  const bool is_link = clue.link && clue.entries.empty();
  if (const auto id = ids_.find(is_link ? clue.link->clue : clue.id); id != ids_.end())
    element.set("word", std::to_string(id->second));
  if (breaks != Breaks::Backslash) element.set("number", clue.label);
  element.set("format", clue.enumeration);
  if (is_link) element.set("is-link", std::max(1, clue.link->part));
  if (!clue.explanation.empty()) element.set("citation", clue.explanation.plain());
  return element.add_markup(write_snippet(clue.text, "clue", breaks, clue.extras)).restore(clue.extras, kName);
}

Written write_xml(const Document& document) {
  Fitted fitted(document, capacity());
  fill_player_copies(fitted.puzzle);
  const Extras& extras = fitted.puzzle.extras;
  const std::string name = find_extra(extras, kName, kRootExtra) ? "crossword-compiler" : "crossword-compiler-applet";
  XmlElement root(name);
  root.set("xmlns", std::string(kNamespace) + name).restore(extras, kName).add(puzzle_element(fitted));
  return fitted.written(root.file());
}

}  // namespace gridwright::formats::jpz
