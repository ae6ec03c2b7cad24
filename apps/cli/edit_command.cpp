#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "cli/input.hpp"
#include "cli/save_back.hpp"
#include "clues/lists.hpp"
#include "edit/aids.hpp"
#include "edit/listing.hpp"
#include "edit/pending.hpp"
#include "edit/script.hpp"
#include "formats/gw/gw.hpp"
#include "formats/gw/templates.hpp"
#include "model/clue_index.hpp"
#include "model/reconcile.hpp"
#include "model/references.hpp"
#include "model/stale_entries.hpp"
#include "model/variables.hpp"

namespace gridwright::cli {
namespace {

void run_located(Document& document, std::string_view edit, const Location& place) {
  constexpr std::size_t kLongestQuote = 60;
  try {
    run_edit(document, edit);
  } catch (const Error& error) {
    const std::string_view quote = edit.size() > kLongestQuote ? edit.substr(0, edit.rfind(' ', kLongestQuote)) : edit;
    throw Error(place, fmt::format("in \"{}\": {}", quote, error.what()));
  }
}

void run_file(Document& document, const std::string& path, const Arguments& arguments) {
  const std::string text = read_text_file(path, arguments.text("--encoding").value_or(""));
  Location place{display_name(path)};
  for (const std::string_view line : split_lines(text)) {
    ++place.line;
    const std::string_view edit = trim(line);
    if (!edit.empty() && edit != "\x1A" && !edit.starts_with('#')) run_located(document, edit, place);
  }
}

/// What the edits did that the user may not have meant.
Diagnostics side_effects(const Document& before, const Document& after, const Location& place) {
  constexpr std::size_t kMostNamed = 3;
  Diagnostics warnings;
  const ClueIndex old(before.puzzle), index(after.puzzle);
  for (const ClueId id : pending_clues(after.puzzle)) {
    const Clue* was = old.clue(id);
    if (!was || was->entries.empty()) continue;
    const Entry* entry = old.entry(was->entries[0]);
    warnings.push_back({place, fmt::format("the clue of {} is now pending, as clue:{}",
                                           entry ? old.name(*entry) : "a missing entry", static_cast<int>(id))});
  }
  const std::vector<std::vector<EntryId>> known = duplicate_answers(before);
  for (const std::vector<EntryId>& group : duplicate_answers(after)) {
    if (std::ranges::count(known, group) > 0) continue;
    std::vector<std::string> names;
    for (const EntryId id : group | std::views::take(kMostNamed)) names.push_back(index.name(*index.entry(id)));
    if (group.size() > kMostNamed) names.push_back(counted(group.size() - kMostNamed, "more", "more"));
    warnings.push_back(
        {place, fmt::format("{} is the answer to {}", solution_of(after.puzzle, index.entry(group[0])->cells),
                            join(names, " and "))});
  }
  return warnings;
}

/// A solver may choose how a locked puzzle looks and prints. Any other change would be gone when it is unlocked.
void check_still_solving(const Document& before, const Document& after, const Location& place) {
  if (!is_distributable(before)) return;
  Puzzle restyled = before.puzzle;
  restyled.theme = after.puzzle.theme;
  if (restyled == after.puzzle) return;
  throw Error(place, "this puzzle is locked, so only how it looks and prints can be changed; unlock it first");
}

ExitStatus edit(const Arguments& arguments) {
  const std::string path = *arguments.text("IN");
  const Location place{display_name(path)};
  const Loaded opened = open_input(path, arguments);
  Loaded edited = opened;
  Document& document = edited.document;
  if (document.is_template && !saves_back(arguments)) document = start_from(std::move(document));
  apply_settings(document, arguments);
  for (const auto& [name, value] : given_variables(arguments)) {
    if (saves_back(arguments)) check_variable(name, value);
    document.settings.web.variables[name] = value;
  }
  warn_of_missing_links(edited, path);
  warn(edited.warnings);
  check_still_solving(opened.document, document, place);
  if (is_gw_format(opened.format) && has_stale_entries(document.puzzle)) {
    reconcile(document.puzzle);
    follow_references(document.puzzle, opened.document.puzzle);
  }

  for (const std::string& file : arguments.all("--edits")) run_file(document, file, arguments);
  for (const std::string& one : arguments.all("EDIT")) run_located(document, one, place);
  spell_from_linked_list(document, opened.document.puzzle);
  warn(side_effects(opened.document, document, place));
  save_result(document, opened, arguments);
  if (arguments.has("--list")) write_standard_output(list_contents(document.puzzle));
  return ExitStatus::Done;
}

const Registration registration([] {
  const Options own{{"IN", "", "The puzzle; without -o, a .gw is changed in place", false, true},
                    {"EDIT", "", "Such as 'block r3c5' or 'clue 1A Mouser'; `gridwright help edits` lists them", true},
                    {"--edits", "FILE", "Edits, one a line, to run before any others", true},
                    {"--list", "", "Print the entries, clues and pictures, with their names"}};
  return Command{"edit", "Change a puzzle's grid, clues, pictures or settings",
                 own + output_options() + input_options(), edit};
});

}  // namespace
}  // namespace gridwright::cli
