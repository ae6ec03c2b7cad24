#include "edit/aids.hpp"

#include <algorithm>
#include <map>

#include "edit/clue_edits.hpp"
#include "edit/pending.hpp"
#include "model/clue_filing.hpp"
#include "model/reconcile.hpp"
#include "model/references.hpp"

namespace gridwright {

void settle(Document& document, const Puzzle& before) {
  Puzzle& puzzle = document.puzzle;
  if (puzzle == before) return;
  reconcile(puzzle, before);
  if (document.settings.editing.match_clues) match_pending_clues(puzzle, before);
  follow_references(puzzle, before);
  std::erase_if(document.progress.found, [&](EntryId id) { return find_entry(puzzle, id) == nullptr; });
}

std::vector<std::vector<EntryId>> duplicate_answers(const Document& document) {
  if (!document.settings.editing.check_duplicates) return {};
  const Puzzle& puzzle = document.puzzle;
  const Alphabet alphabet(puzzle.language);
  std::map<std::string, std::vector<EntryId>> by_answer;
  for (const Entry& entry : puzzle.entries) by_answer[grid_form(puzzle, entry, alphabet)].push_back(entry.id);
  std::vector<std::vector<EntryId>> groups;
  for (auto& [answer, entries] : by_answer) {
    if (!answer.empty() && entries.size() > 1) groups.push_back(std::move(entries));
  }
  return groups;
}

std::vector<RichText> clue_tips(const Document& document, Pos pos) {
  const ClueTips wanted = document.settings.editing.clue_tips;
  std::vector<RichText> tips;
  for (const Entry& entry : document.puzzle.entries) {
    if (wanted == ClueTips::Off || entry.hidden || std::ranges::count(entry.cells, pos) == 0) continue;
    const Clue* clue = clue_of(document.puzzle, entry.id);
    if (!clue) continue;
    const RichText& tip =
        wanted == ClueTips::Alternative && !clue->alternative.empty() ? clue->alternative : clue->text;
    if (!tip.empty()) tips.push_back(tip);
  }
  return tips;
}

}  // namespace gridwright
