#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/strings.hpp"
#include "check/inspection.hpp"
#include "model/clue_filing.hpp"
#include "words/builtin.hpp"
#include "words/ratings.hpp"
#include "words/stems.hpp"
#include "words/text_words.hpp"

namespace gridwright::check {
namespace {

using Group = std::vector<const Answer*>;
using Groups = std::map<std::string, Group>;

void add_once(Group& group, const Answer& answer) {
  if (group.empty() || group.back() != &answer) group.push_back(&answer);
}

std::vector<Pos> cells_of(const Group& group) {
  std::vector<Pos> cells;
  for (const Answer* answer : group)
    cells.insert(cells.end(), answer->entry->cells.begin(), answer->entry->cells.end());
  return cells;
}

std::string names_of(const Inspection& inspection, const Group& group) {
  std::vector<std::string> names;
  for (const Answer* answer : group) names.push_back(inspection.name(*answer));
  return in_words(names);
}

void check_unfilled(Inspection& inspection) {
  const Grid<Cell>& grid = inspection.puzzle.grid;
  std::vector<Pos> empty;
  for (const Pos pos : grid.positions()) {
    if (is_letter(grid, pos) && grid[pos].solution.empty()) empty.push_back(pos);
  }
  if (!empty.empty()) inspection.report(Rule::Unfilled, "the solution lacks " + counted(empty.size(), "letter"), empty);
}

/// Reports each set of answers once, for the gravest thing that they have in common.
class RepeatFinder {
 public:
  explicit RepeatFinder(Inspection& inspection) : inspection_(inspection) {}

  void find_answers() {
    Groups groups;
    for (const Answer& answer : inspection_.answers) {
      // A keyword may well be one of the answers.
      if (answer.entry->automatic || !answer.entry->keyword) groups[answer.letters].push_back(&answer);
    }
    for (const auto& [letters, group] : groups) {
      distinct_.push_back(group[0]);
      if (group.size() < 2) continue;
      std::vector<std::string> names;
      for (const Answer* answer : group) names.push_back(inspection_.index.name(*answer->entry));
      inspection_.report(Rule::RepeatedAnswer, fmt::format("{} is the answer to {}", letters, in_words(names)),
                         cells_of(group));
    }
    std::ranges::sort(distinct_);
  }

  void find_stems() {
    if (!inspection_.wants(Rule::RepeatedStem)) return;
    const Stems stems(inspection_.puzzle.language);
    const Alphabet alphabet(inspection_.puzzle.language);
    std::set<std::string> whole;
    for (const Answer* answer : distinct_) whole.insert(answer->letters);
    Groups groups;
    for (const Answer* answer : distinct_) {
      for (const std::string_view word : words_of(answer->spelling, Joiners::SplitAtHyphens)) {
        // Nobody minds ALL in two phrases, but ALL itself beside ALL OUT is a repeat.
        if (stems.is_small_word(word) && !whole.contains(grid_form(word, alphabet))) continue;
        for (const std::string& root : stems.roots(word)) {
          if (root.size() >= kShortestStem) add_once(groups[root], *answer);
        }
      }
    }
    for (const auto& [stem, group] : groups) {
      if (!is_new(group)) continue;
      inspection_.report(Rule::RepeatedStem, names_of(inspection_, group) + " share a word or a stem", cells_of(group));
    }
  }

  void find_runs() {
    const std::size_t length = inspection_.limit(Rule::SharedRun) + 1;
    if (!inspection_.wants(Rule::SharedRun) || length < 2) return;
    const Alphabet alphabet(inspection_.puzzle.language);
    Groups groups;
    for (const Answer* answer : distinct_) {
      const std::vector<std::string> cells = alphabet.cells(answer->letters);
      for (std::size_t at = 0; at + length <= cells.size(); ++at) {
        add_once(groups[join(std::span(cells).subspan(at, length), "")], *answer);
      }
    }
    for (const auto& [run, group] : groups) {
      if (!is_new(group)) continue;
      inspection_.report(Rule::SharedRun, fmt::format("{} share {}", names_of(inspection_, group), run),
                         cells_of(group));
    }
  }

 private:
  bool is_new(const Group& group) { return group.size() > 1 && reported_.insert(group).second; }

  Inspection& inspection_;
  Group distinct_;
  std::set<Group> reported_;
};

void check_offence(Inspection& inspection, const Rater& rater, const Answer& answer) {
  const int level = inspection.rules[Rule::Offensive].limit;
  const auto report = [&](int rating, const ListInfo& info) {
    if (rating <= level) return false;
    const std::string& name = info.rating_names[static_cast<std::size_t>(rating - 1)];
    inspection.report(Rule::Offensive, fmt::format("{} is rated \"{}\"", inspection.name(answer), name),
                      answer.entry->cells);
    return true;
  };
  if (answer.listed && report(answer.listed->marks.rating, inspection.words->info())) return;
  // Most lists have no ratings, and give every word the general one.
  if (answer.listed && answer.listed->marks.rating != kGeneralRating) return;
  const Language& language = inspection.puzzle.language;
  const std::optional<ListedWord> ours =
      has_builtin_list(language) ? builtin_list(language).find(answer.letters) : std::nullopt;
  report(ours ? ours->marks.rating : rater.unfitness(answer.letters), {});
}

/// Returns whether it is of the other variety.
bool check_spelling(Inspection& inspection, const Language& variety, const Answer& answer) {
  if (!inspection.wants(Rule::OtherSpelling) || !is_other_spelling(answer.letters, variety)) return false;
  const std::string_view other = variety.tag == "en-GB" ? "an American" : "a British";
  inspection.report(Rule::OtherSpelling, fmt::format("{} is {} spelling", inspection.name(answer), other),
                    answer.entry->cells);
  return true;
}

void check_worth(Inspection& inspection, const Answer& answer) {
  const Path& cells = answer.entry->cells;
  if (!answer.listed) {
    inspection.report(Rule::UnknownEntry, inspection.name(answer) + " is not in the word list", cells);
  } else if (answer.listed->marks.status == WordStatus::Excluded) {
    inspection.report(Rule::WeakEntry, inspection.name(answer) + " is excluded by the word list", cells);
  } else if (const int least = inspection.rules[Rule::WeakEntry].limit; answer.listed->marks.score < least) {
    inspection.report(
        Rule::WeakEntry,
        fmt::format("{} scores {}, which is under {}", inspection.name(answer), answer.listed->marks.score, least),
        cells);
  }
}

void check_weak_crossings(Inspection& inspection) {
  // A longer answer that no list has is more likely a fresh phrase than an obscurity.
  constexpr std::size_t kLongestObscurity = 5;
  std::map<Pos, Group> weak_at;
  for (const Answer& answer : inspection.answers) {
    const bool weak = answer.listed ? answer.listed->marks.score < inspection.rules[Rule::WeakCrossing].limit
                                    : answer.entry->cells.size() <= kLongestObscurity;
    if (!weak || answer.entry->theme) continue;
    for (const Pos pos : answer.entry->cells) add_once(weak_at[pos], answer);
  }
  for (const auto& [pos, group] : weak_at) {
    if (group.size() < 2) continue;
    inspection.report(Rule::WeakCrossing, names_of(inspection, group) + " cross, and both may be obscure", {pos});
  }
}

}  // namespace

void check_answers(Inspection& inspection) {
  check_unfilled(inspection);
  RepeatFinder repeats(inspection);
  repeats.find_answers();
  repeats.find_stems();
  repeats.find_runs();
  const Rater rater(inspection.puzzle.language);
  const Language variety = spelling_language(inspection.puzzle);
  // Plain "en" says nothing of a criss-cross's spelling, but an American grid does.
  const bool has_variety = variety.tag != english().tag || suitable_rule_set(inspection.puzzle).starts_with("american");
  for (const Answer& answer : inspection.answers) {
    check_offence(inspection, rater, answer);
    if (answer.entry->theme || (has_variety && check_spelling(inspection, variety, answer))) continue;
    if (inspection.words) check_worth(inspection, answer);
  }
  if (inspection.words) check_weak_crossings(inspection);
}

}  // namespace gridwright::check
