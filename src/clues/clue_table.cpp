#include "clues/clue_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/codes.hpp"
#include "base/delimited.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "clues/clue_text.hpp"
#include "clues/puzzle_clues.hpp"

namespace gridwright {
namespace {

using Cells = std::vector<std::string>;

enum Column : std::size_t {
  kAnswer,
  kClue,
  kCategories,
  kDate,
  kSource,
  kEnumeration,
  kAlternative,
  kHint,
  kExplanation,
  kParts,
  kColumns
};

/// The first name of each is the one that we write.
constexpr std::array<std::string_view, kColumns> kNames = {
    "answer",
    "clue",
    "categories|category|tags|tag|topic|kategorie|categorie|categoria",
    "date|used|last used|published|year|datum|fecha",
    "source|puzzle|publication|pubid|publisher|quelle|bron|fuente",
    "enumeration|enum",
    "alternative|alternative clue|alt",
    "hint",
    "explanation|annotation|parsing|notes|note|comment",
    "parts"};

/// Where each column is in a row.
using Layout = std::array<std::optional<std::size_t>, kColumns>;

std::optional<std::size_t> column_named(std::string_view cell) {
  const std::string name = searchable_words(cell);
  for (std::size_t column = 0; column < kColumns; ++column) {
    if (std::ranges::count(split(kNames[column], '|'), name) > 0) return column;
  }
  if (is_answer_heading(cell)) return kAnswer;
  return is_clue_heading(cell) ? std::optional<std::size_t>(kClue) : std::nullopt;
}

std::optional<Layout> layout_of(const Cells& names) {
  Layout layout;
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (const auto column = column_named(names[at]); column && !layout[*column]) layout[*column] = at;
  }
  // A column that is called "clue" outranks a "description" before it.
  for (const Column column : {kAnswer, kClue}) {
    const auto exact = std::ranges::find(names, kNames[column], searchable_words);
    if (exact != names.end()) layout[column] = static_cast<std::size_t>(exact - names.begin());
  }
  if (!layout[kClue]) std::swap(layout[kClue], layout[kHint]);
  return layout[kAnswer] && layout[kClue] ? std::optional(layout) : std::nullopt;
}

Layout named_layout(const Cells& names) {
  for (const std::string& name : names) {
    if (name == "-" || column_named(name)) continue;
    throw Error(fmt::format("there is no column \"{}\"; the columns are {}", name, trim(clue_table_heading(','))));
  }
  const std::optional<Layout> layout = layout_of(names);
  if (!layout) throw Error("the columns must include answer and clue");
  return *layout;
}

/// With no heading, the first two columns that hold words are the answer and the clue, and the answers are those in
/// capitals or with fewer spaces.
Layout guess_layout(const std::vector<Cells>& rows) {
  struct Tally {
    std::size_t wordy = 0, capitals = 0, spaces = 0, dates = 0;
  };
  std::vector<Tally> tallies;
  std::size_t full_rows = 0;
  for (const Cells& row : rows) {
    if (row.size() - static_cast<std::size_t>(std::ranges::count(row, "")) < 2) continue;
    ++full_rows;
    tallies.resize(std::max(tallies.size(), row.size()));
    for (std::size_t at = 0; at < row.size(); ++at) {
      const bool wordy = row[at].find_first_not_of("0123456789 .,/-:") != std::string::npos;
      tallies[at].wordy += wordy;
      tallies[at].dates += !wordy && !find_date(row[at]).empty();
      tallies[at].capitals += wordy && to_upper(row[at]) == row[at];
      tallies[at].spaces += static_cast<std::size_t>(std::ranges::count(row[at], ' '));
    }
  }
  Layout layout;
  std::vector<std::size_t> wordy;
  for (std::size_t at = 0; at < tallies.size(); ++at) {
    if (tallies[at].wordy * 2 > full_rows || (wordy.size() == 2 && tallies[at].wordy > 0)) wordy.push_back(at);
    if (tallies[at].dates * 2 > full_rows) layout[kDate] = at;
  }
  if (wordy.size() < 2) wordy = {0, 1};
  tallies.resize(std::max<std::size_t>(tallies.size(), 2));
  const Tally &first = tallies[wordy[0]], &second = tallies[wordy[1]];
  const bool swapped =
      first.capitals * 2 < full_rows &&
      (second.capitals * 2 > full_rows || (first.spaces > 2 * second.spaces && 2 * first.spaces > full_rows));
  layout[kAnswer] = wordy[swapped];
  layout[kClue] = wordy[!swapped];
  if (wordy.size() > 2) layout[kCategories] = wordy[2];
  return layout;
}

class TableReader {
 public:
  TableReader(const std::string& name, const Alphabet& alphabet, const TableOptions& options,
              const std::function<void(PoolClue)>& visit)
      : name_(name), alphabet_(alphabet), options_(options), visit_(visit) {
    if (!options.columns.empty()) named_ = named_layout(options.columns);
  }

  void take(const Cells& cells, int line) {
    constexpr std::size_t kRowsToSample = 30;
    if (layout_) return read(cells, line);
    first_rows_.push_back(cells);
    first_lines_.push_back(line);
    if (first_rows_.size() == kRowsToSample) settle_layout();
  }

  Diagnostics finish() && {
    if (!layout_) settle_layout();
    if (is_skipped_) return {{{name_}, "skipped, as it has no heading with answer and clue; name it to import it"}};
    if (kept_ == 0) {
      throw Error({name_},
                  "there are no clues here; a table needs an answer and a clue in each row, parted by a tab, "
                  "a comma or a semicolon");
    }
    if (faults_ > kFaultsToList)
      warnings_.push_back({{name_}, fmt::format("{} in all", counted(faults_, "faulty row"))});
    return std::move(warnings_);
  }

 private:
  static constexpr std::size_t kFaultsToList = 5;

  void settle_layout() {
    const auto heading = std::ranges::find_if(first_rows_, [](const Cells& row) { return layout_of(row).has_value(); });
    const auto is_title = [](const Cells& row) { return std::ssize(row) - std::ranges::count(row, "") < 2; };
    const auto is_capitals = [](const std::string& cell) { return cell == to_upper(cell); };
    // WORD, "Meaning" in the midst of other answers and clues is one of them.
    const auto rows_above = std::count_if(first_rows_.begin(), heading, std::not_fn(is_title));
    const bool headed =
        heading != first_rows_.end() &&
        (rows_above == 0 || (rows_above < 4 && is_capitals((*heading)[*(*layout_of(*heading))[kAnswer]]) ==
                                                   is_capitals((*heading)[*(*layout_of(*heading))[kClue]])));
    is_skipped_ = !headed && !named_ && options_.needs_heading;
    if (!headed && !named_ && !is_skipped_)
      refuse_partial_heading(std::ranges::find_if_not(first_rows_, is_title) - first_rows_.begin());
    if (headed) heading_ = *heading;
    layout_ = named_ ? *named_ : headed ? *layout_of(heading_) : guess_layout(first_rows_);
    auto row = headed ? heading + 1 : std::ranges::find_if_not(first_rows_, is_title);
    for (; row != first_rows_.end(); ++row)
      read(*row, first_lines_[static_cast<std::size_t>(row - first_rows_.begin())]);
  }

  void refuse_partial_heading(std::ptrdiff_t row) const {
    if (row == std::ssize(first_rows_)) return;
    const Cells& cells = first_rows_[static_cast<std::size_t>(row)];
    if (std::ranges::count_if(cells, [](const std::string& cell) { return column_named(cell).has_value(); }) < 2)
      return;
    throw Error({name_, first_lines_[static_cast<std::size_t>(row)]},
                "this heading needs a column called answer and one called clue; or name the columns",
                Code::MissingValue, "columns");
  }

  void warn(int line, std::string message) {
    if (++faults_ <= kFaultsToList) warnings_.push_back({{name_, line}, std::move(message)});
  }

  std::string date_in(const std::string& cell, int line) {
    if (cell.empty()) return {};
    try {
      const std::optional<std::string> date = parse_date(cell, options_.dates);
      if (!date) warn(line, fmt::format("\"{:.40}\" is not a date, so the clue has none", cell));
      return date.value_or("");
    } catch (const Error& error) {
      throw Error({name_, line}, error.message(), error.code(), error.diagnostic().parameter);
    }
  }

  void read(const Cells& cells, int line) {
    if (is_skipped_ || cells == heading_) return;
    const auto cell = [&](Column column) {
      const std::optional<std::size_t>& at = (*layout_)[column];
      if (!at || *at >= cells.size()) return std::string();
      return is_ascii(cells[*at]) ? cells[*at] : to_nfc(cells[*at]);
    };
    PoolClue clue{0,
                  cell(kAnswer),
                  cell(kClue),
                  cell(kAlternative),
                  cell(kHint),
                  cell(kExplanation),
                  cell(kEnumeration),
                  cell(kParts),
                  split_categories(cell(kCategories))};
    if (const std::string fault = why_unfit(clue, alphabet_); !fault.empty())
      return warn(line, "skipped a row: " + fault);
    if (!heading_.empty() && std::any_of(cells.begin() + std::min(std::ssize(cells), std::ssize(heading_)), cells.end(),
                                         std::not_fn(&std::string::empty))) {
      warn(line, "this row has more cells than the heading; does one of them need quotes?");
    }
    take_enumeration(clue, alphabet_);
    if (ClueUse use{date_in(cell(kDate), line), cell(kSource)}; use != ClueUse{}) clue.uses.push_back(std::move(use));
    ++kept_;
    visit_(std::move(clue));
  }

  const std::string& name_;
  const Alphabet& alphabet_;
  const TableOptions& options_;
  const std::function<void(PoolClue)>& visit_;
  std::optional<Layout> named_, layout_;
  Cells heading_;
  bool is_skipped_ = false;
  std::vector<Cells> first_rows_;
  std::vector<int> first_lines_;
  Diagnostics warnings_;
  std::size_t kept_ = 0, faults_ = 0;
};

}  // namespace

Diagnostics read_clue_table(std::string_view text, const std::string& name, const Alphabet& alphabet,
                            const TableOptions& options, const std::function<void(PoolClue)>& visit) {
  TableReader reader(name, alphabet, options, visit);
  for_each_row(text, guess_separator(text), [&](const Cells& cells, int line) { reader.take(cells, line); });
  return std::move(reader).finish();
}

std::string clue_table_heading(char separator) {
  Cells names;
  for (const std::string_view all : kNames) names.emplace_back(all.substr(0, all.find('|')));
  return to_row(names, separator);
}

std::string clue_table_rows(const PoolClue& clue, char separator) {
  std::string rows;
  for (const ClueUse& use : clue.uses.empty() ? std::vector<ClueUse>(1) : clue.uses) {
    rows += to_row({clue.answer, clue.text, join(clue.categories, "|"), use.date, use.source, clue.enumeration,
                    clue.alternative, clue.hint, clue.explanation, clue.parts},
                   separator);
  }
  return rows;
}

}  // namespace gridwright
