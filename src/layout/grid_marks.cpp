#include <algorithm>
#include <cmath>

#include "layout/grid_scene.hpp"

namespace gridwright::layout {
namespace {

constexpr Color kGuide = rgb(0xDDDDDD), kRevealed = rgb(0x1565C0);

/// Each of a sudoku's pencil marks keeps to its own place in the cell, as on a keypad.
void draw_candidates(const GridScene& scene, Pos pos, const std::vector<std::string>& candidates) {
  const std::vector<std::string>& letters = scene.puzzle.language.letters;
  const int count = std::max(static_cast<int>(letters.size()), 1);
  const int across = static_cast<int>(std::ceil(std::sqrt(count))), down = (count + across - 1) / across;
  const Box room = scene.box(pos).inset(0.08 * scene.cell_size);
  const double width = room.width / across, height = room.height / down;
  const Pen pen{0.95 * std::min(width, height), TextRole::Letter, Align::Centre, scene.theme.colors.pencil};
  for (const std::string& candidate : candidates) {
    const auto place = static_cast<int>(std::ranges::find(letters, candidate) - letters.begin());
    if (place >= count) continue;
    const auto [row, col] = std::div(place, across);
    const Box frame{room.x + col * width, room.y + row * height, width, height};
    scene.canvas.word(candidate, scene.font(scene.theme.fonts.letters), frame, frame.centre().y + 0.36 * pen.size, pen);
  }
}

void draw_states(const GridScene& scene, Pos pos, const Guess& guess) {
  const Box box = scene.box(pos).inset(0.04 * scene.cell_size);
  const double reach = 0.26 * scene.cell_size;
  if (scene.is_wrong(pos)) {
    scene.canvas.polyline({{{box.x, box.bottom()}, {box.right(), box.y}},
                           PathStyle::Mitred,
                           0.04 * scene.cell_size,
                           scene.theme.colors.wrong_letter});
  }
  if (guess.status == GuessStatus::Revealed) {
    scene.canvas.polyline(
        {{{box.right() - reach, box.bottom()}, {box.right(), box.bottom()}, {box.right(), box.bottom() - reach}},
         PathStyle::Filled,
         0,
         kRevealed});
  }
}

/// A wave under an Across answer or beside any other, as under a misspelt word.
void underline(const GridScene& scene, const Entry& entry) {
  constexpr int kTurns = 6;
  const bool level = axis_of(entry.cells) == Axis::Across;
  for (const Pos pos : entry.cells) {
    if (!std::ranges::binary_search(scene.cells(), pos)) continue;
    const Box box = scene.box(pos);
    std::vector<Point> wave;
    wave.reserve(kTurns + 1);
    for (int turn = 0; turn <= kTurns; ++turn) {
      const double along = static_cast<double>(turn) / kTurns, out = turn % 2 == 0 ? 0.87 : 0.94;
      wave.push_back({box.x + box.width * (level ? along : out), box.y + box.height * (level ? out : along)});
    }
    scene.canvas.polyline(
        {std::move(wave), PathStyle::Rounded, 0.035 * scene.cell_size, scene.theme.colors.wrong_letter});
  }
}

}  // namespace

void draw_guides(const GridScene& scene) {
  if (!scene.view.guides) return;
  for (const Pos pos : scene.cells()) {
    if (!scene.is_drawn(pos) && scene.owner(pos) == pos)
      scene.canvas.outline(scene.box(pos), 0.02 * scene.cell_size, kGuide);
  }
}

void draw_marks(const GridScene& scene) {
  for (const Entry& entry : scene.puzzle.entries) {
    if (std::ranges::binary_search(scene.view.repeated, entry.id)) underline(scene, entry);
  }
  if (!scene.view.progress || scene.view.solution) return;
  for (const Pos pos : scene.cells()) {
    const Guess* guess = scene.guess(pos);
    if (!guess || !scene.is_drawn(pos) || scene.cell(pos).kind != CellKind::Letter || scene.cell(pos).given) continue;
    if (guess->text.empty()) {
      draw_candidates(scene, pos, guess->candidates);
    } else if (scene.view.mark_shapes) {
      draw_states(scene, pos, *guess);
    }
  }
}

}  // namespace gridwright::layout
