#include "studio/checks/report.hpp"

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "check/statistics.hpp"
#include "model/entries.hpp"
#include "model/kinds.hpp"
#include "studio/core/text.hpp"

namespace gridwright::studio {
namespace {

std::vector<Pos> cells_where(const Puzzle& puzzle, const std::function<bool(Pos)>& wanted) {
  std::vector<Pos> cells;
  for (const Pos pos : puzzle.grid.positions()) {
    if (wanted(pos)) cells.push_back(pos);
  }
  return cells;
}

std::vector<Pos> entries_where(const Puzzle& puzzle, const std::function<bool(const Entry&)>& wanted) {
  std::set<Pos> cells;
  for (const Entry& entry : puzzle.entries) {
    if (wanted(entry)) cells.insert(entry.cells.begin(), entry.cells.end());
  }
  return {cells.begin(), cells.end()};
}

QString share(std::size_t part, std::size_t whole) {
  if (part == 0 || whole == 0) return "0";
  return QString("%1 (%2%)").arg(part).arg(100.0 * static_cast<double>(part) / static_cast<double>(whole), 0, 'f', 1);
}

struct Table {
  void heading(std::string_view name) {
    RichText text;
    text.append(name, {.bold = true});
    remarks.add({.text = std::move(text)});
  }
  void row(std::string_view name, const QString& value, std::vector<Pos> cells = {}) {
    remarks.add({.text = RichText(name), .note = value}, std::move(cells));
  }
  void row(std::string_view name, std::size_t value, std::vector<Pos> cells = {}) {
    row(name, QString::number(value), std::move(cells));
  }
  Remarks remarks;
};

void add_pattern(Table& table, const Puzzle& puzzle, const GridStatistics& grid) {
  const Grid<int> through = entries_through(puzzle);
  table.row("Across and down", QString("%1 + %2").arg(grid.across).arg(grid.down));
  table.row("Symmetry", spoken(symmetry_name(grid.symmetry)));
  table.row("Blocks", share(grid.blocks, grid.blocks + grid.letters),
            cells_where(puzzle, [&](Pos pos) { return puzzle.grid[pos].kind == CellKind::Block; }));
  if (grid.bars > 0) table.row("Bars", grid.bars);
  table.row("Cheater squares", grid.cheaters, cheater_cells(puzzle));
  table.row("Unchecked squares", share(grid.unchecked, grid.letters),
            cells_where(puzzle, [&](Pos pos) { return is_letter(puzzle.grid, pos) && through[pos] < 2; }));
  table.row("Open squares", grid.open);
}

void add_scores(Table& table, const Puzzle& puzzle, const FillStatistics& fill) {
  table.heading("Fill");
  if (fill.mean_score && fill.weakest) {
    const auto is_weakest = [&](const Entry& entry) {
      return solution_of(puzzle, entry.cells) == fill.weakest->answer;
    };
    table.row("Mean score", QString::number(*fill.mean_score, 'f', 1));
    table.row("Lowest score: " + fill.weakest->answer, QString::number(fill.weakest->marks.score),
              entries_where(puzzle, is_weakest));
    table.row("Not in the word list", fill.unlisted);
  }
  if (fill.scrabble_mean) table.row("Mean Scrabble value", QString::number(*fill.scrabble_mean, 'f', 2));
  if (fill.unused_letters.empty()) return table.row("Every letter is used", "pangram");
  table.row("Unused: " + join(fill.unused_letters, " "), fill.unused_letters.size());
}

std::size_t count_givens(const Puzzle& puzzle) { return std::ranges::count(puzzle.grid, true, &Cell::given); }

}  // namespace

void Remarks::add(Line line, std::vector<Pos> about) {
  lines.push_back(std::move(line));
  cells.push_back(std::move(about));
}

Remarks describe(const Findings& findings, bool with_notes) {
  Remarks remarks;
  for (const Finding& finding : findings) {
    if (finding.severity == Severity::Note && !with_notes) continue;
    const QString severity = qs(severity_name(finding.severity));
    remarks.add(
        {.text = RichText(as_sentence(qs(finding.message)).toStdString()),
         .note = severity,
         .flag = finding.severity == Severity::Error ? "An error under the rule " + qs(rule_name(finding.rule)) : "",
         .faint = finding.severity == Severity::Note},
        finding.cells);
  }
  return remarks;
}

QString count_findings(const Findings& findings) {
  std::vector<std::string> counts;
  for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
    const auto count = static_cast<std::size_t>(std::ranges::count(findings, severity, &Finding::severity));
    if (count > 0) counts.push_back(counted(count, severity_name(severity)));
  }
  return counts.empty() ? "Nothing found" : qs(join(counts, ", "));
}

Remarks statistics_of(const Puzzle& puzzle, const ListStack* words, bool answers_known) {
  Table table;
  table.heading("Grid");
  table.row("Size", QString("%1 × %2").arg(puzzle.grid.width()).arg(puzzle.grid.height()));
  if (count_givens(puzzle) > 0) {
    table.row("Given squares", count_givens(puzzle),
              cells_where(puzzle, [&](Pos pos) { return puzzle.grid[pos].given; }));
  }
  if (!traits(puzzle.rules).has_words) return std::move(table.remarks);
  const GridStatistics grid = grid_statistics(puzzle);
  table.row("Words", puzzle.entries.size());
  if (!traits(puzzle.rules).finds_words) add_pattern(table, puzzle, grid);
  if (!grid.lengths.empty()) table.row("Mean length", QString::number(grid.mean_length, 'f', 2));

  const FillStatistics fill = answers_known ? fill_statistics(puzzle, words) : FillStatistics();
  const bool begun = fill.unused_letters.size() < fill.letter_counts.size();
  if (begun) add_scores(table, puzzle, fill);
  if (!grid.lengths.empty()) table.heading("Lengths");
  for (const auto& pair : grid.lengths) {
    table.row(counted(pair.first, "letter"), pair.second,
              entries_where(puzzle, [&](const Entry& entry) { return entry.cells.size() == pair.first; }));
  }
  if (begun) table.heading("Letters");
  for (const auto& pair : fill.letter_counts) {
    if (pair.second == 0) continue;
    table.row(pair.first, pair.second,
              cells_where(puzzle, [&](Pos pos) { return puzzle.grid[pos].solution == pair.first; }));
  }
  return std::move(table.remarks);
}

QString headline_counts(const Puzzle& puzzle) {
  if (!traits(puzzle.rules).has_words) return qs(counted(count_givens(puzzle), "given"));
  const std::string words = counted(puzzle.entries.size(), "word");
  if (traits(puzzle.rules).finds_words) return qs(words);
  const auto blocks = static_cast<std::size_t>(std::ranges::count(puzzle.grid, CellKind::Block, &Cell::kind));
  return qs(words + ", " + counted(blocks, "block"));
}

}  // namespace gridwright::studio
