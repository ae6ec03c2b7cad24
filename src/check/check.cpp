#include "check/check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/language_data.hpp"
#include "base/strings.hpp"
#include "check/inspection.hpp"
#include "model/clue_filing.hpp"
#include "words/builtin.hpp"

namespace gridwright {
namespace check {

void Inspection::report(Rule rule, std::string message, std::vector<Pos> squares, Severity at_most) {
  if (!wants(rule)) return;
  std::ranges::sort(squares);
  squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
  findings_.push_back({rule, std::min(rules[rule].severity, at_most), std::move(message), std::move(squares)});
}

Findings Inspection::findings() && {
  std::ranges::stable_sort(findings_, {}, [](const Finding& finding) {
    return std::pair(-static_cast<int>(finding.severity), finding.rule);
  });
  return std::move(findings_);
}

std::string in_words(const std::vector<std::string>& names) {
  constexpr std::size_t kMostNamed = 6;
  if (names.size() < 2) return join(names, "");
  if (names.size() > kMostNamed) {
    return fmt::format("{} and {} more", join(std::span(names).first(kMostNamed - 1), ", "),
                       names.size() - kMostNamed + 1);
  }
  return join(std::span(names).first(names.size() - 1), ", ") + " and " + names.back();
}

bool is_filler_word(std::string_view word) {
  constexpr std::string_view kWords =
      " ALL AND ANY ARE BUT CAN FOR FROM HAD HAS HER HIS INTO ITS MAY NOT OFF ONE ONES OUT "
      "SAY SOME THAT THE THEY THIS WAS WHAT WHO WITH YOU YOUR ";
  return word.size() < 3 || kWords.find(" " + ascii_upper(word) + " ") != std::string_view::npos;
}

namespace {

void gather_answers(Inspection& inspection) {
  const Puzzle& puzzle = inspection.puzzle;
  const Alphabet alphabet(puzzle.language);
  for (const Entry& entry : puzzle.entries) {
    Answer answer{&entry, entry.hidden ? "" : grid_form(puzzle, entry, alphabet)};
    if (answer.letters.empty()) continue;
    if (inspection.words) answer.listed = inspection.words->find(answer.letters);
    const Clue* clue = inspection.index.clue_of(entry.id);
    const bool written = clue && grid_form(clue->answer, alphabet) == answer.letters;
    answer.spelling = written ? clue->answer : answer.listed ? answer.listed->spelling : answer.letters;
    inspection.answers.push_back(std::move(answer));
  }
}

}  // namespace
}  // namespace check

Findings check_puzzle(const Puzzle& puzzle, const RuleSet& rules, const CheckOptions& options) {
  check::Inspection inspection(puzzle, rules);
  ListStack builtin;
  builtin.push(builtin_list());
  inspection.words = options.words || !is_english(puzzle.language) ? options.words : &builtin;

  check::check_grid_pattern(inspection);
  if (options.answers) {
    if (!std::holds_alternative<Sudoku>(puzzle.rules)) check::gather_answers(inspection);
    check::check_answers(inspection);
    check::check_solution(inspection);
  }
  // An empty pattern is not expected to have clues.
  const auto has_clues = [](const ClueList& list) {
    return list.role != ListRole::Pending &&
           std::ranges::any_of(list.clues, [](const Clue& clue) { return !clue.text.empty(); });
  };
  const bool begun = !inspection.answers.empty() || std::ranges::any_of(puzzle.clue_lists, has_clues);
  if (options.clues && begun) check::check_clues(inspection);
  return std::move(inspection).findings();
}

bool has_errors(const Findings& findings) {
  return std::ranges::count(findings, Severity::Error, &Finding::severity) > 0;
}

}  // namespace gridwright
