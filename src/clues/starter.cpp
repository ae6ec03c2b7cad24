#include "clues/starter.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "clues/clue_text.hpp"
#include "words/builtin.hpp"
#include "words/sorted_lines.hpp"

namespace gridwright {
namespace {

constexpr std::string_view kDifficulties[] = {"easy", "medium", "hard"};

std::string_view clue_lines(const Language& language) { return compiled_file(language.tag, "clues.tsv"); }

/// The build writes the answer, a letter and a digit for difficulty and rating, the clue and the spelling.
StarterClue read_clue(std::string_view line) {
  const auto take = [&] {
    const std::string_view field = line.substr(0, line.find('\t'));
    line.remove_prefix(std::min(field.size() + 1, line.size()));
    return field;
  };
  const std::string_view answer = take(), marks = take(), text = take();
  const Difficulty difficulty = marks[0] == 'e'   ? Difficulty::Easy
                                : marks[0] == 'm' ? Difficulty::Medium
                                                  : Difficulty::Hard;
  return {answer, text, line, difficulty, marks[1] - '0'};
}

}  // namespace

std::string_view difficulty_name(Difficulty difficulty) { return kDifficulties[static_cast<int>(difficulty)]; }

std::optional<Difficulty> parse_difficulty(std::string_view name) {
  const auto* found = std::ranges::find(kDifficulties, ascii_lower(trim(name)));
  if (found == std::end(kDifficulties)) return std::nullopt;
  return static_cast<Difficulty>(found - kDifficulties);
}

bool has_starter_clues(const Language& language) { return !clue_lines(language).empty(); }

void for_each_starter_clue(const Language& language, const std::function<void(const StarterClue&)>& visit) {
  const std::string_view text = clue_lines(language);
  for (std::size_t start = 0; start < text.size();) {
    const std::string_view line = line_at(text, start);
    visit(read_clue(line));
    start += line.size() + 1;
  }
}

std::vector<StarterClue> starter_clues(const Language& language, std::string_view grid_form) {
  std::vector<StarterClue> clues;
  for (const std::string_view line : lines_starting(clue_lines(language), std::string(grid_form) + '\t'))
    clues.push_back(read_clue(line));
  return clues;
}

Pool starter_pool(const Language& language, const ClueQuery& query) {
  const Language& own = builtin_list(language).info().language;
  Pool pool = Pool::in_memory("the starter pool",
                              {.title = "Gridwright starter pool", .notes = "Model-written.", .language = own.tag});
  // Copying them all takes seconds.
  const std::string wanted = searchable_words(query.text.substr(0, query.text.find(' ')));
  const auto add = [&](const StarterClue& clue) {
    if (!wanted.empty() && searchable_words(clue.text).find(wanted) == std::string::npos) return;
    pool.add({.answer = std::string(clue.spelling.empty() ? clue.answer : clue.spelling),
              .text = std::string(clue.text),
              .categories = {std::string(difficulty_name(clue.difficulty))}});
  };
  pool.change([&] {
    if (query.answer.empty()) return for_each_starter_clue(own, add);
    std::ranges::for_each(starter_clues(own, pool.alphabet().spell(pool.alphabet().fold(query.answer).letters)), add);
  });
  return pool;
}

}  // namespace gridwright
