#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/strings.hpp"
#include "formats/cwd/cwd.hpp"
#include "formats/cwd/definitions.hpp"
#include "formats/support/assembler.hpp"
#include "formats/support/standard.hpp"
#include "formats/support/text.hpp"

namespace gridwright::cwd {
namespace {

using formats::Fitted;
using formats::StandardEntry;

/// What follows each cell of an answer: "", "|" or "-". Nothing if the enumeration doesn't describe these cells.
std::optional<std::vector<std::string>> breaks_in(std::string_view enumeration, std::size_t cells) {
  std::vector<std::string> breaks;
  while (!enumeration.empty()) {
    const std::size_t end = std::min(enumeration.find_first_of(",-"), enumeration.size());
    const std::int64_t length = parse_integer(enumeration.substr(0, end)).value_or(0);
    if (length < 1 || breaks.size() + static_cast<std::size_t>(length) > cells) return std::nullopt;
    breaks.resize(breaks.size() + static_cast<std::size_t>(length));
    if (end < enumeration.size()) breaks.back() = enumeration[end] == '-' ? "-" : "|";
    enumeration.remove_prefix(std::min(end + 1, enumeration.size()));
  }
  return breaks.size() == cells ? std::optional(breaks) : std::nullopt;
}

class Writer {
 public:
  explicit Writer(Fitted& fitted)
      : fitted_(fitted), puzzle_(fitted.puzzle), entries_(standard_entries_by_axis(fitted)), index_(puzzle_) {}

  Written write() {
    std::string text = header() + layout();
    for (const StandardEntry& entry : entries_) {
      if (entry.clue && !entry.clue->link) define(*entry.clue);
    }
    for (const StandardEntry& entry : entries_) {
      const auto line = lines_.find(entry.entry.id);
      const Path& cells = entry.entry.cells;
      text += line != lines_.end() ? line->second : definition_line(cells, spell(cells, {}), kPlaceholder);
      text += "\n";
    }
    fitted_.lose(replaced_, "enumeration", "replaced", "counts the squares of each word");
    fitted_.note(added_, "enumeration", "added", "counts the letters of every answer");
    fitted_.lose(reworded_, "cross-reference's text", "replaced", "words them itself", "cross-references' texts");
    fitted_.lose(shared_, "clue", "dropped", "gives each entry to one answer");
    return fitted_.written(std::move(text));
  }

 private:
  std::string header() {
    const auto title_of = [&](ListRole role) {
      const auto list = std::ranges::find(puzzle_.clue_lists, role, &ClueList::role);
      return list_title(puzzle_, list == puzzle_.clue_lists.end() ? ClueList{.role = role} : *list).plain();
    };
    const bool mirrored = puzzle_.language.direction == ReadingDirection::RightToLeft;
    const std::string own_sheet = style_sheet_of(puzzle_);
    std::vector<std::string> fields{own_sheet.empty() && mirrored ? "heb.css" : own_sheet, title_of(ListRole::Across),
                                    title_of(ListRole::Down), puzzle_.language.see};
    const int commas = formats::count_changed(fields, [](std::string& field) {
      field = collapse_space(field);
      return formats::reset(field, collapse_space(replace_all(field, ",", " ")));
    });
    fitted_.lose(static_cast<std::size_t>(commas), "heading's comma", "dropped", "parts the header with commas");
    fitted_.lose(!puzzle_.metadata.author.empty(), "the author");
    return join(fields, ",") + "," + puzzle_.metadata.title + "\n";
  }

  std::string character_at(Pos pos) const {
    const std::string& solution = puzzle_.grid[pos].solution;
    const std::optional<std::string> character = character_for(solution);
    if (!character)
      fitted_.refuse(fmt::format("{} in one square, at {}", formats::in_quotes(solution), to_string(pos)));
    return *character;
  }

  std::string layout() const {
    std::string text;
    for (const Pos pos : puzzle_.grid.positions()) {
      if (pos.col == 0) text += "L";
      text += is_letter(puzzle_.grid, pos) ? character_at(pos) : "*";
      if (pos.col + 1 == puzzle_.grid.width()) text += "\n";
    }
    return text;
  }

  std::string spell(const Path& cells, std::span<const std::string> breaks) const {
    std::string text;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      text += character_at(cells[i]);
      if (i + 1 < std::min(cells.size(), breaks.size())) text += breaks[i];
    }
    return text;
  }

  void define(const Clue& clue) {
    std::vector<EntryId> parts = clue.entries;
    std::ranges::sort(parts);
    if (std::ranges::adjacent_find(parts) != parts.end() ||
        std::ranges::any_of(parts, [&](EntryId id) { return lines_.contains(id); })) {
      return void(++shared_);
    }
    const std::size_t length = index_.cells(clue).size();
    const auto known = breaks_in(index_.enumeration(clue), length);
    replaced_ += !known;
    added_ += !clue.enumeration;
    const std::vector<std::string> breaks = known.value_or(std::vector<std::string>(length));
    std::string numbers;
    for (std::size_t part = 1; part < clue.entries.size(); ++part) numbers += fmt::format("+{}", last_part_ + part);
    std::span<const std::string> rest = breaks;
    for (const EntryId id : clue.entries) {
      const Path& cells = index_.entry(id)->cells;
      const std::string definition = id != clue.entries[0] ? std::to_string(++last_part_)
                                     : numbers.empty()     ? protect_definition(clue.text.plain())
                                                           : numbers + " " + protect_definition(clue.text.plain());
      lines_[id] = definition_line(cells, spell(cells, rest), definition);
      rest = rest.subspan(cells.size());
      reworded_ += id != clue.entries[0] && has_own_words(id);
    }
  }

  bool has_own_words(EntryId later_part) const {
    const auto entry = std::ranges::find(entries_, later_part, [](const StandardEntry& one) { return one.entry.id; });
    const std::string text = entry == entries_.end() ? "" : entry->text().plain();
    return !text.empty() && !text.starts_with(puzzle_.language.see);
  }

  Fitted& fitted_;
  const Puzzle& puzzle_;
  const std::vector<StandardEntry> entries_;
  const ClueIndex index_;
  std::map<EntryId, std::string> lines_;
  std::size_t last_part_ = 0, replaced_ = 0, added_ = 0, reworded_ = 0, shared_ = 0;
};

/// The header's words are kept, and the language is known again by them.
Language kept_language(const Language& language) {
  const Language* preset = find_language(language.tag);
  if (preset && preset->direction == language.direction && preset->name == language.name) return language;
  Language kept = english();
  kept.see = language.see;
  if (language.direction == ReadingDirection::RightToLeft) kept.direction = language.direction;
  return kept;
}

}  // namespace

Written write(const Document& document) {
  using enum formats::Feature;
  Fitted fitted(
      document,
      {kName, ".cwd", {Title, Clues, SplitAnswers, ImpliedLinks, ListTitles, Enumerations, Answers}, kept_language});
  return Writer(fitted).write();
}

}  // namespace gridwright::cwd
