#include <algorithm>

#include "layout/grid_scene.hpp"
#include "model/kinds.hpp"

namespace gridwright::layout {
namespace {

constexpr double kSudokuBoxFactor = 2.6;

struct Stroke {
  double width = 0;
  Paint color;
  bool operator==(const Stroke&) const = default;
};

/// The side shared by two cells, either of which may be outside the grid.
struct Edge {
  Pos before, after;
  Side side;  // of `after`: its top or its left
};

/// Draws each stretch of like edges as one line.
template <typename Choose>
void draw_edges(const GridScene& scene, Choose stroke_of) {
  const auto [first, last] = scene.range();
  for (const Side side : {Side::Top, Side::Left}) {
    const bool level = side == Side::Top;
    const int lines = (level ? last.row : last.col) + 1, length = (level ? last.col : last.row) + 1;
    const auto point = [&](int line, int along) {
      return Point{scene.corner.x + (level ? along : line) * scene.cell_size,
                   scene.corner.y + (level ? line : along) * scene.cell_size};
    };
    for (int line = level ? first.row : first.col; line <= lines; ++line) {
      Stroke current;
      for (int along = level ? first.col : first.row, start = along; along <= length; ++along) {
        const Pos after = level ? Pos{line, along} : Pos{along, line};
        const Stroke next = along < length ? stroke_of(Edge{step(after, toward(side)), after, side}) : Stroke{};
        if (next == current) continue;
        scene.canvas.line(point(line, start), point(line, along), current.width, current.color);
        current = next;
        start = along;
      }
    }
  }
}

bool has_own_border(const GridScene& scene, Pos pos) {
  if (!scene.is_drawn(pos)) return false;
  const CellStyle& style = scene.cell(scene.owner(pos)).style;
  return style.border || style.border_width;
}

bool parts_sudoku_boxes(const Puzzle& puzzle, Edge edge) {
  const auto* sudoku = boxes_of(puzzle.rules);
  if (!sudoku) return false;
  return edge.side == Side::Top ? edge.after.row % std::max(sudoku->box_height, 1) == 0
                                : edge.after.col % std::max(sudoku->box_width, 1) == 0;
}

Stroke border_of(const GridScene& scene, Edge edge) {
  const bool before = scene.is_drawn(edge.before), after = scene.is_drawn(edge.after);
  const bool plain = (before && !has_own_border(scene, edge.before)) || (after && !has_own_border(scene, edge.after));
  if (!plain) return {};
  const double factor = scene.theme.proportions.border;
  const Paint color = scene.paint(&ThemeColors::border);
  // A printer's floor can thicken the finest lines, and the heavier ones must still stand out from them.
  const auto heavier = [&](double times) {
    return Stroke{std::max(scene.line_width(factor * times), scene.line_width(factor) * (1 + times) / 2), color};
  };
  if (before != after) return heavier(scene.outline());
  if (scene.owner(edge.before) == scene.owner(edge.after)) return {};
  if (traits(scene.puzzle.rules).finds_words) return {};
  return heavier(parts_sudoku_boxes(scene.puzzle, edge) ? kSudokuBoxFactor : 1);
}

Stroke bar_of(const GridScene& scene, Edge edge) {
  const Grid<Cell>& grid = scene.puzzle.grid;
  for (const auto& [pos, side] : {std::pair{edge.after, edge.side}, std::pair{edge.before, opposite(edge.side)}}) {
    if (!grid.contains(pos) || !scene.cell(pos).bars[side]) continue;
    const Proportions& sizes = scene.theme.proportions;
    const double least = sizes.bar > sizes.border ? 2.2 * scene.view.finest_line : 0;
    // Either cell may colour the bar between them.
    const Pos other = step(pos, toward(side));
    std::optional<Color> color = scene.cell(pos).style.bar;
    if (!color && grid.contains(other)) color = scene.cell(other).style.bar;
    return {std::max(scene.line_width(sizes.bar), least), own_or(color, scene.paint(&ThemeColors::bar))};
  }
  return {};
}

/// Breaks between an answer's words are dotted, so that they can't be taken for bars.
void draw_word_breaks(const GridScene& scene) {
  constexpr int kDots = 4;
  for (const Pos pos : scene.cells()) {
    for (const Side side : {Side::Top, Side::Left}) {
      const Stroke stroke = bar_of(scene, {step(pos, toward(side)), pos, side});
      for (int dot = 0; dot < kDots; ++dot) {
        const double along = (dot + 0.5) / kDots;
        const Point at{scene.corner.x + (pos.col + (side == Side::Top ? along : 0)) * scene.cell_size,
                       scene.corner.y + (pos.row + (side == Side::Top ? 0 : along)) * scene.cell_size};
        const double radius = stroke.width * 0.45;
        if (radius > 0) scene.canvas.fill({at.x - radius, at.y - radius, 2 * radius, 2 * radius}, stroke.color);
      }
    }
  }
}

void draw_separate_borders(const GridScene& scene, bool all) {
  for (const Pos pos : scene.cells()) {
    if (!scene.is_drawn(pos) || scene.owner(pos) != pos || !(all || has_own_border(scene, pos))) continue;
    const CellStyle& style = scene.cell(pos).style;
    const Proportions& sizes = scene.theme.proportions;
    const double factor = style.border_width ? std::min(*style.border_width, 1.0) / sizes.letter : sizes.border;
    scene.canvas.outline(scene.box(pos), scene.line_width(factor),
                         own_or(style.border, scene.paint(&ThemeColors::border)));
  }
}

}  // namespace

double outline_factor(const Puzzle& puzzle, const Theme& theme) {
  if (theme.thick_border) return 4.5;
  if (boxes_of(puzzle.rules)) return kSudokuBoxFactor;
  // A free-form grid is nearly all outline, and looks best in one weight.
  const auto voids = std::ranges::count(puzzle.grid, CellKind::Void, &Cell::kind);
  return voids * 4 > puzzle.grid.width() * puzzle.grid.height() ? 1 : 1.8;
}

void draw_grid_lines(const GridScene& scene) {
  const bool spaced = scene.theme.proportions.spacing > 0;
  draw_edges(scene, [&](Edge edge) {
    const bool outer = !scene.is_drawn(edge.before) || !scene.is_drawn(edge.after);
    const bool frames = outer ? scene.theme.thick_border : parts_sudoku_boxes(scene.puzzle, edge);
    return !spaced || frames ? border_of(scene, edge) : Stroke{};
  });
  draw_separate_borders(scene, spaced);
  if (scene.puzzle.bars_end_entries) {
    draw_edges(scene, [&](Edge edge) { return bar_of(scene, edge); });
  } else {
    draw_word_breaks(scene);
  }
}

}  // namespace gridwright::layout
