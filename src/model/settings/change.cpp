#include "model/settings/change.hpp"

#include "base/strings.hpp"
#include "model/clue_index.hpp"
#include "model/kinds.hpp"
#include "model/links.hpp"
#include "model/numbering.hpp"
#include "model/reconcile.hpp"
#include "model/references.hpp"
#include "model/settings/setting.hpp"
#include "model/variables.hpp"

namespace gridwright {
namespace {

/// A crossword's runs of cells mean nothing in a word search or a sudoku, unless they have been given clues.
void drop_unclued_runs(Puzzle& puzzle) {
  if (traits(puzzle.rules).has_words && !traits(puzzle.rules).finds_words) return;
  const ClueIndex index(puzzle);
  std::erase_if(puzzle.entries, [&](const Entry& entry) { return entry.automatic && !index.clue_of(entry.id); });
}

bool is_keyless_codeword(const Puzzle& puzzle) {
  return traits(puzzle.rules).has_key && puzzle.numbering.scheme == NumberingScheme::Coded && puzzle.codes.empty();
}

}  // namespace

void change_setting(Document& document, std::string_view assignment) {
  const auto entry_rule = [&] { return std::pair(derives_entries(document.puzzle), document.puzzle.bars_end_entries); };
  const auto old_rule = entry_rule();
  const Variables old_variables = document.settings.web.variables;
  const bool was_keyless = is_keyless_codeword(document.puzzle);
  const std::optional<Puzzle> before =
      document.puzzle.clue_lists.empty() ? std::nullopt : std::optional(document.puzzle);
  apply_assignment(document, assignment);
  // Not in the setting itself, since a file opens whatever variables it holds.
  for (const auto& [name, value] : document.settings.web.variables) {
    if (!old_variables.contains(name) || old_variables.at(name) != value) check_variable(name, value);
  }
  if (!was_keyless && is_keyless_codeword(document.puzzle)) shuffle_codes(document.puzzle);
  if (old_rule.first) drop_unclued_runs(document.puzzle);
  if (entry_rule() != old_rule) reconcile(document.puzzle);
  if (before) follow_references(document.puzzle, *before);

  const std::string_view key = trim(assignment.substr(0, assignment.find('=')));
  Links& links = document.settings.links;
  if (key == "links.word_list") links.word_list = link_to(document, links.word_list);
  if (key == "links.clue_pool") links.clue_pool = link_to(document, links.clue_pool);
}

}  // namespace gridwright
