#include "clues/puzzle_clues.hpp"

#include <algorithm>
#include <filesystem>

#include "base/strings.hpp"
#include "clues/clue_finder.hpp"
#include "clues/clue_text.hpp"
#include "clues/dates.hpp"
#include "model/clue_filing.hpp"
#include "model/clue_index.hpp"
#include "model/markup.hpp"

namespace gridwright {

ClueUse use_of(const Puzzle& puzzle, const std::string& path) {
  const Metadata& metadata = puzzle.metadata;
  const std::string file = path == "-" ? "" : std::filesystem::path(path).filename().string();
  ClueUse use{.source = collapse_space(metadata.title)};
  for (const std::string* text : {&metadata.date, &metadata.title, &file}) {
    if (use.date.empty()) use.date = find_date(*text);
  }
  if (!file.empty()) use.source = use.source.empty() ? file : use.source + " (" + file + ")";
  return use;
}

void take_enumeration(PoolClue& clue, const Alphabet& alphabet) {
  const std::optional<std::string> trailing = trailing_enumeration(clue.text);
  const std::optional<Enumeration> enumeration = parse_enumeration(trailing.value_or(clue.enumeration));
  if (!enumeration) return;
  const std::vector<std::string> cells = alphabet.cells(clue.answer);
  const std::string spelling = spell_by(*enumeration, cells);
  if (spelling.empty()) return;
  const std::string_view rest = trim(std::string_view(clue.text).substr(0, clue.text.rfind('(')));
  if (trailing && !rest.empty()) {
    clue.text = std::string(rest);
    clue.enumeration = *trailing;
  }
  if (clue.answer == join(cells, "")) clue.answer = spelling;
}

std::vector<PoolClue> clues_of(const Puzzle& puzzle, const ClueUse& use) {
  const Alphabet alphabet(puzzle.language);
  const ClueIndex index(puzzle);
  const auto markup = [](const RichText& text) { return to_markup(text.trimmed()); };
  std::vector<PoolClue> clues;
  for (const ClueList& list : puzzle.clue_lists) {
    for (const Clue& clue : list.clues) {
      const bool draft = std::ranges::count(clue.categories, kDraftCategory) > 0;
      if (clue.link || draft || only_refers(clue.text.plain(), puzzle.language)) continue;
      PoolClue kept{0,
                    known_answer(puzzle, clue),
                    markup(clue.text),
                    markup(clue.alternative),
                    markup(clue.hint),
                    markup(clue.explanation),
                    clue.enumeration.value_or(""),
                    "",
                    clue.categories};
      if (!why_unfit(kept, alphabet).empty()) continue;
      for (const EntryId id : clue.entries) {
        const Entry* part = clue.entries.size() > 1 ? index.entry(id) : nullptr;
        if (part) kept.parts += (kept.parts.empty() ? "" : "/") + std::to_string(part->cells.size());
      }
      take_enumeration(kept, alphabet);
      if (list.role != ListRole::Pending) kept.uses = {use};
      clues.push_back(std::move(kept));
    }
  }
  return clues;
}

}  // namespace gridwright
