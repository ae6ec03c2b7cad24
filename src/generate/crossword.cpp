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
EntryRange usual_entries(GridStyle style, int squares) {
  switch (style) {
    case GridStyle::American:
      return {1, 78 + (squares - 225) * 62 / 216};
    case GridStyle::Lattice:
      return {squares * 28 / 225, std::max(squares * 32 / 225, squares * 22 / 225 + 10)};
    case GridStyle::Barred:
      return {squares * 34 / 144, std::max(squares * 38 / 144, squares * 30 / 144 + 8)};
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
    const int longest = std::max(size_.width, size_.height), squares = size_.width * size_.height;
    int shortest_theme = longest + 1;
    for (const VocabularyWord& word : options_.theme) {
      const auto length = static_cast<int>(word.letters.size());
      if (length > longest || length < 3) {
        throw Error({"", word.line},
                    fmt::format("the theme entry \"{}\" has {} letters, and {}", word.clue.answer, length,
                                length < 3 ? "an entry needs 3" : fmt::format("needs a grid of {0}x{0}", length)));
      }
      answers_.push_back(word.letters);
      shortest_theme = std::min(shortest_theme, length);
    }
    entries_ = options_.entries ? EntryRange{options_.entries->first, options_.entries->second}
                                : usual_entries(options_.style, squares);
    theme_length_ = std::max(shortest_theme, 8);
    std::ranges::copy(echoes_of_theme(options_), std::back_inserter(options_.fill.settings.banned));
    if (options_.fill.words.size() > 0)
      stock_ = std::make_shared<Stock>(std::move(options_.fill.words), options_.fill.settings, options_.fill.language,
                                       longest);
    if (!stock_ && !options_.empty) throw Error("there are no words to fill the grid with");
  }

  Made operator()(const MakeRun& run) const {
    constexpr double kAttempts = 200;
    constexpr fill::Work kPolishPerSquare = fill::kWorkPerMillisecond;
    std::atomic<bool> any_designed = false;
    std::optional<Designed> designed = generate::first_success<Designed>(
        run, generate::with_effort(run, kAttempts), [&](Random& random, std::int64_t number, const auto& is_moot) {
          std::optional<Designed> attempt = design(random, number, run.limits);
          if (!attempt) return attempt;
          any_designed = true;
          // Most grids fill at once or not at all, so patience comes only after many have failed.
          const fill::Work work = attempt->pattern.size() * fill::kWorkPerMillisecond * (40 + number) / 400;
          if (!options_.empty && !fill_pattern(attempt->pattern, *stock_, {}, work, random, is_moot)) attempt.reset();
          return attempt;
        });
    if (!designed) {
      return {.failure =
                  any_designed
                      ? "no grid could be filled; try more entries, a lower score, a longer word list or more effort"
                      : fmt::format("no {} grid of this style was found; try another size or symmetry, more entries, "
                                    "or fewer theme entries",
                                    to_string(size_))};
    }
    if (!options_.empty) {
      const auto work = generate::with_effort(run, static_cast<double>(kPolishPerSquare * designed->pattern.size()));
      improve_fill(designed->pattern, designed->theme_letters, *stock_, work, run);
    }
    Made made{finish(*designed)};
    if (std::ssize(made.puzzle->entries) > entries_.most)
      made.warnings.push_back(
          fmt::format("it took {} entries, where {} is the usual limit", made.puzzle->entries.size(), entries_.most));
    return made;
  }

 private:
  /// The usual limit on entries gives way once it has long been in the way. One that was asked for never does.
  Style style_after(std::int64_t failures) const {
    constexpr int kStrictAttempts = 60, kAttemptsPerPair = 20;
    EntryRange entries = entries_;
    if (!options_.entries && failures >= kStrictAttempts)
      entries.most +=
          2 * static_cast<int>(std::min<std::int64_t>(1 + (failures - kStrictAttempts) / kAttemptsPerPair, 6));
    if (options_.style == GridStyle::American)
      return american_style(size_.width * size_.height, entries, theme_length_);
    return options_.style == GridStyle::Lattice ? lattice_style(entries) : barred_style(entries);
  }

  std::optional<Designed> design(Random& random, std::int64_t failures, const fill::Limits& limits) const {
    constexpr int kFussyAttempts = 16;
    // Looks come first; later failures give more weight to being easy to fill.
    Style style = style_after(failures);
    style.difficulty_weight *=
        1 + static_cast<double>(std::clamp<std::int64_t>(failures - kFussyAttempts / 2, 0, 60)) / 6;
    Pattern pattern(size_.width, size_.height);
    // Most lattices have entries along all four edges.
    if (options_.style == GridStyle::Lattice) lay_lattice(pattern, orbits_, {random.chance(0.85), random.chance(0.85)});
    const auto runs = place_theme(pattern, answers_, orbits_, options_.symmetry, options_.style, random);
    const std::optional<Pattern> designed =
        runs ? design_pattern(pattern, orbits_, style, stock_.get(), random, limits) : std::nullopt;
    if (!designed || (failures < kFussyAttempts && is_unsightly(*designed))) return std::nullopt;
    return Designed{*designed, pattern.letters, *runs};
  }

  /// It breaks no rule, but an editor would remark on its blocks, or on a part that hangs by one square.
  bool is_unsightly(const Pattern& pattern) const {
    const bool is_american = options_.style == GridStyle::American;
    if (is_american && std::ranges::count(pattern.marks, Pattern::Block) > usual_american_blocks(pattern.size()))
      return true;
    return !find_connection(to_puzzle(pattern, options_.fill.language), is_american ? 6 : 20).bottlenecks.empty();
  }

  Puzzle finish(const Designed& designed) const {
    Puzzle puzzle = to_puzzle(designed.pattern, options_.fill.language);
    puzzle.automatic_enumerations = options_.style != GridStyle::American;
    for (std::size_t i = 0; i < answers_.size(); ++i) {
      const Run& run = designed.theme_runs[i];
      Entry& entry = *std::ranges::find_if(puzzle.entries, [&](const Entry& at) {
        return designed.pattern.square(at.cells[0]) == run.first &&
               designed.pattern.square(at.cells[1]) == run.square(1);
      });
      entry.theme = true;
      Clue clue = options_.theme[i].clue;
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
  std::vector<Letters> answers_;
  std::shared_ptr<const Stock> stock_;
};

}  // namespace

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
