#include "generate/crossword.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "check/connection.hpp"
#include "generate/attempts.hpp"
#include "generate/design/filling.hpp"
#include "generate/design/styles.hpp"
#include "generate/outline.hpp"
#include "model/clue_filing.hpp"

namespace gridwright {
namespace {

using namespace design;

/// From editors' limits at the common sizes: 78 and 140 in American 15x15 and 21x21 grids, 28 to 32 in a 15x15
/// lattice, and 36 in a barred 12x12.
EntryRange usual_entries(GridStyle style, int cells) {
  switch (style) {
    case GridStyle::American:
      return {1, 78 + (cells - 225) * 62 / 216};
    case GridStyle::Lattice:
      return {cells * 28 / 225, std::max(cells * 32 / 225, cells * 22 / 225 + 10)};
    case GridStyle::Barred:
      return {cells * 34 / 144, std::max(cells * 38 / 144, cells * 30 / 144 + 8)};
    case GridStyle::French:
      return {1, cells / 2};
  }
  return {};
}

std::vector<Letters> words_of(std::string_view phrase, const Alphabet& alphabet) {
  std::vector<Letters> words;
  const std::string spaced = replace_all(phrase, "-", " ");
  for (const std::string_view word : split(spaced, ' ')) words.push_back(alphabet.fold(word).letters);
  return words;
}

/// With RED HERRING in the theme, neither RED nor RED SEA belongs in the fill.
std::vector<std::string> echoes_of_theme(const CrosswordOptions& options) {
  const Alphabet alphabet(options.fill.language);
  std::set<Letters> taken;
  for (const VocabularyWord& entry : options.theme) {
    for (Letters& word : words_of(entry.clue.answer, alphabet)) {
      if (word.size() >= 3) taken.insert(std::move(word));
    }
  }
  std::vector<std::string> echoes;
  echoes.reserve(taken.size());
  for (const Letters& word : taken) echoes.push_back(alphabet.spell(word));
  if (taken.empty()) return echoes;
  for_each_word(options.fill.words, [&](const Word& word) {
    const auto is_taken = [&](const Letters& part) { return taken.contains(part); };
    if (!word.spelling.empty() && std::ranges::any_of(words_of(word.spelling, alphabet), is_taken))
      echoes.push_back(alphabet.spell(word.letters));
  });
  return echoes;
}

/// A theme entry's cells. Each rebus is added to `rebuses`, unless it is there.
Letters cells_of(const VocabularyWord& word, const Alphabet& alphabet, std::vector<Letters>& rebuses) {
  constexpr std::size_t kMostRebuses = 64;
  Letters cells;
  for (std::string_view rest = word.clue.answer; !rest.empty();) {
    const bool is_rebus = rest.starts_with('[');
    const std::size_t end = rest.find_first_of("[]", is_rebus);
    if (is_rebus != (end != std::string_view::npos && rest[end] == ']'))
      throw Error({"", word.line},
                  fmt::format("the brackets of the theme entry \"{}\" don't pair up", word.clue.answer));
    const Letters letters = alphabet.fold(rest.substr(0, end)).letters;
    rest.remove_prefix(std::min(end, rest.size()) + is_rebus);
    if (!is_rebus || letters.size() < 2) {
      cells.insert(cells.end(), letters.begin(), letters.end());
      continue;
    }
    const auto index = static_cast<std::size_t>(std::ranges::find(rebuses, letters) - rebuses.begin());
    if (index == kMostRebuses) throw Error(fmt::format("a theme can have at most {} different rebuses", kMostRebuses));
    if (index == rebuses.size()) rebuses.push_back(letters);
    cells.push_back(static_cast<LetterId>(Pattern::kFirstRebus + index));
  }
  return cells;
}

struct Designed {
  Pattern pattern;
  Letters theme_letters;
  std::vector<Run> theme_runs;
};

class CrosswordMaker {
 public:
  explicit CrosswordMaker(CrosswordOptions options)
      : options_(std::move(options)),
        size_(options_.size),
        orbits_(size_.width, size_.height, options_.symmetry, options_.style == GridStyle::Barred) {
    const int longest = std::max(size_.width, size_.height), cells = size_.width * size_.height;
    const Alphabet alphabet(options_.fill.language);
    int shortest_theme = longest + 1, longest_word = longest;
    for (const VocabularyWord& word : options_.theme) {
      const auto length = static_cast<int>(answers_.emplace_back(cells_of(word, alphabet, rebuses_)).size());
      if (length > longest || length < 3) {
        throw Error({"", word.line},
                    fmt::format("the theme entry \"{}\" has {} letters, and {}", word.clue.answer, length,
                                length < 3 ? "an entry needs 3" : fmt::format("needs a grid of {0}x{0}", length)));
      }
      shortest_theme = std::min(shortest_theme, length);
      longest_word += static_cast<int>(word.letters.size()) - length;
    }
    entries_ = options_.entries ? EntryRange{options_.entries->first, options_.entries->second}
                                : usual_entries(options_.style, cells);
    theme_length_ = std::max(shortest_theme, 8);
    if (answers_.empty()) gather_seeds(longest);
    has_preferred_ = options_.fill.preferred.size() > 0;
    std::ranges::copy(echoes_of_theme(options_), std::back_inserter(options_.fill.settings.banned));
    if (options_.fill.words.size() > 0)
      stock_ = std::make_shared<Stock>(std::move(options_.fill.words), options_.fill.settings, options_.fill.language,
                                       longest_word, std::move(options_.fill.preferred));
    if (!stock_ && !options_.empty) throw Error("there are no words to fill the grid with");
  }

  Made operator()(const MakeRun& run) const {
    constexpr double kAttempts = 200;
    std::atomic<bool> any_designed = false;
    std::optional<Made> made = generate::first_success<Made>(
        run, generate::with_effort(run, kAttempts), [&](Random& random, std::int64_t number, const auto& is_moot) {
          std::optional<Designed> designed = design(random, number, run);
          if (!designed) return std::optional<Made>();
          any_designed = true;
          if (options_.empty) return std::optional(Made{finish(designed->pattern, designed->theme_runs)});
          return fill_in(*designed, run, random, number, is_moot);
        });
    if (!made) {
      return {.failure =
                  any_designed
                      ? "no grid could be filled; try more entries, a lower score, a longer word list or more effort"
                      : fmt::format("no {} grid of this style was found; try another size or symmetry, more entries, "
                                    "or fewer theme entries",
                                    to_string(size_))};
    }
    if (std::ssize(made->puzzle->entries) > entries_.most)
      made->warnings.push_back(
          fmt::format("it took {} entries, where {} is the usual limit", made->puzzle->entries.size(), entries_.most));
    return std::move(*made);
  }

 private:
  static constexpr int kStrictAttempts = 60;

  /// Improving a fill seldom changes a long entry, so those that are wanted go in first.
  void gather_seeds(int longest) {
    constexpr std::size_t kShortestSeed = 6;
    const bool is_preferred = options_.fill.preferred.size() > 0;
    const WordList& words = is_preferred ? options_.fill.preferred : options_.fill.seeds;
    const Alphabet alphabet(options_.fill.language);
    std::set<Letters> banned;
    for (const std::string& word : options_.fill.settings.banned) banned.insert(alphabet.fold(word).letters);
    for_each_word(words, [&](const Word& word) {
      const auto length = static_cast<int>(word.letters.size());
      // An American grid has no room for a word between a block and the edge unless three cells are left.
      const bool forces_blocks = options_.style == GridStyle::American && length < longest && length > longest - 4;
      Letters letters(word.letters.begin(), word.letters.end());
      if (letters.size() >= kShortestSeed && length <= longest && !forces_blocks && !banned.contains(letters))
        seeds_.push_back(std::move(letters));
    });
    options_.fill.seeds = {};
  }

  /// In pairs of one length, which face each other. There are fewer with every few failures.
  std::vector<Letters> choose_seeds(Random& random, std::int64_t failures) const {
    constexpr int kCellsPerPair = 160, kCellsPerPreferredPair = 55, kMostPairs = 3, kFailuresPerPair = 14;
    const int cells = size_.width * size_.height;
    // A pair of nine letters goes in so much more easily that it would always win, so the longer ones go first.
    const bool longer_first = !has_preferred_ && failures < kFailuresPerPair;
    const std::size_t shortest = longer_first ? 10 : 0;
    const std::int64_t pairs = std::min(cells / (has_preferred_ ? kCellsPerPreferredPair : kCellsPerPair), kMostPairs) -
                               std::max<std::int64_t>(0, failures / kFailuresPerPair - !has_preferred_);
    std::vector<Letters> chosen;
    for (int tries = 0; tries < 200 && !seeds_.empty() && std::ssize(chosen) < 2 * pairs; ++tries) {
      const Letters &first = random.pick(seeds_), &second = random.pick(seeds_);
      if (first.size() == second.size() && first.size() >= shortest && first != second &&
          std::ranges::count(chosen, first) == 0 && std::ranges::count(chosen, second) == 0)
        chosen.insert(chosen.end(), {first, second});
    }
    return chosen;
  }

  std::optional<Made> fill_in(Designed& designed, const MakeRun& run, Random& random, std::int64_t failures,
                              const std::function<bool()>& is_moot) const {
    Pattern& pattern = designed.pattern;
    const fill::Work per_cell = pattern.size() * fill::kWorkPerMillisecond;
    // Most grids fill at once or not at all, so patience comes only after many have failed.
    if (!fill_pattern(pattern, *stock_, {}, per_cell * (40 + failures) / 400, random, is_moot)) return std::nullopt;
    if (is_moot() && !run.limits.reached()) return std::nullopt;
    const auto work = generate::with_effort(run, static_cast<double>(per_cell) * (has_preferred_ ? 3 : 1));
    improve_fill(pattern, designed.theme_letters, *stock_, work, run);
    const auto to_finished = [&](const Pattern& filled) { return finish(filled, designed.theme_runs); };
    Repaired repaired =
        repair_fill(pattern, designed.theme_letters, *stock_, options_.fill.review, to_finished, random, is_moot);
    if (repaired.flaws > 0 && must_be_flawless(pattern, failures, run)) return std::nullopt;
    std::vector<std::string> warnings = warnings_of(repaired);
    return Made{.puzzle = std::move(repaired.puzzle), .warnings = std::move(warnings)};
  }

  /// The usual limit on entries gives way once it has long been in the way. One that was asked for never does.
  Style style_after(std::int64_t failures) const {
    constexpr int kAttemptsPerPair = 20;
    EntryRange entries = entries_;
    if (!options_.entries && failures >= kStrictAttempts)
      entries.most +=
          2 * static_cast<int>(std::min<std::int64_t>(1 + (failures - kStrictAttempts) / kAttemptsPerPair, 6));
    if (options_.style == GridStyle::American)
      return american_style(size_.width * size_.height, entries, theme_length_);
    if (const int cells = size_.width * size_.height; options_.style == GridStyle::French)
      return french_style(cells, entries, std::min(cells / 10, stock_ ? stock_->count(2) / 2 : cells));
    return options_.style == GridStyle::Lattice ? lattice_style(entries) : barred_style(entries);
  }

  std::optional<Designed> design(Random& random, std::int64_t failures, const MakeRun& run) const {
    // Looks come first; later failures give more weight to being easy to fill. That comes sooner with a theme that
    // can't be changed, a grid that is slow to design, or little effort.
    constexpr int kFirstAttempts = 8, kMostEasingWhileFussy = 4;
    const bool has_choice = answers_.empty() && run.effort >= 1 && size_.width * size_.height <= kSundayCells;
    const int fussy_attempts = has_choice ? kStrictAttempts : 2 * kFirstAttempts;
    Style style = style_after(failures);
    const std::int64_t easing = std::max(std::min<std::int64_t>(failures - kFirstAttempts, kMostEasingWhileFussy),
                                         failures - fussy_attempts + kFirstAttempts);
    style.difficulty_weight *= 1 + static_cast<double>(std::clamp<std::int64_t>(easing, 0, 60)) / 6;
    Pattern pattern(size_.width, size_.height);
    pattern.rebuses = rebuses_;
    // Most lattices have entries along all four edges.
    if (options_.style == GridStyle::Lattice) lay_lattice(pattern, orbits_, {random.chance(0.85), random.chance(0.85)});
    const std::vector<Letters> answers = answers_.empty() ? choose_seeds(random, failures) : answers_;
    const auto runs = place_theme(pattern, answers, orbits_, options_.symmetry, options_.style, random);
    const std::optional<Pattern> designed =
        runs ? design_pattern(pattern, orbits_, style, stock_.get(), random, run.limits) : std::nullopt;
    if (!designed || (failures < fussy_attempts && is_unsightly(*designed))) return std::nullopt;
    return Designed{*designed, pattern.letters, *runs};
  }

  /// It breaks no rule, but an editor would remark on its blocks, or on a part that hangs by one cell.
  bool is_unsightly(const Pattern& pattern) const {
    const bool is_american = options_.style == GridStyle::American;
    if (is_american && std::ranges::count(pattern.marks, Pattern::Block) > usual_american_blocks(pattern.size()))
      return true;
    return !find_connection(to_puzzle(pattern, options_.fill.language), is_american ? 6 : 20).bottlenecks.empty();
  }

  Puzzle finish(const Pattern& pattern, const std::vector<Run>& theme_runs) const {
    Puzzle puzzle = to_puzzle(pattern, options_.fill.language);
    apply_grid_style(puzzle, options_.style);
    for (std::size_t i = 0; i < answers_.size(); ++i) {
      const Run& run = theme_runs[i];
      Entry& entry = *std::ranges::find_if(puzzle.entries, [&](const Entry& at) {
        return pattern.cell(at.cells[0]) == run.first && pattern.cell(at.cells[1]) == run.cell(1);
      });
      entry.theme = true;
      Clue clue = options_.theme[i].clue;
      std::erase_if(clue.answer, [](char c) { return c == '[' || c == ']'; });
      clue.id = next_clue_id(puzzle);
      clue.entries = {entry.id};
      file_clue(puzzle, std::move(clue));
    }
    return puzzle;
  }

  CrosswordOptions options_;
  GridSize size_;
  Orbits orbits_;
  EntryRange entries_;
  int theme_length_ = 0;
  /// The cells of the theme entries, and the rebuses among those.
  std::vector<Letters> answers_, rebuses_;
  std::vector<Letters> seeds_;
  bool has_preferred_ = false;
  std::shared_ptr<const Stock> stock_;
};

}  // namespace

void apply_grid_style(Puzzle& puzzle, GridStyle style) {
  puzzle.automatic_enumerations = style == GridStyle::Lattice || style == GridStyle::Barred;
  if (style == GridStyle::French) puzzle.numbering = {NumberingScheme::None, true, true};
}

void check_designed_size(GridSize size) {
  if (std::min(size.width, size.height) >= kMinDesignedSide && std::max(size.width, size.height) <= kMaxDesignedSide)
    return;
  throw Error(fmt::format("a grid can be designed with {} to {} squares a side, not {}", kMinDesignedSide,
                          kMaxDesignedSide, to_string(size)));
}

Maker crossword_maker(CrosswordOptions options) {
  check_designed_size(options.size);
  return CrosswordMaker(std::move(options));
}

}  // namespace gridwright
