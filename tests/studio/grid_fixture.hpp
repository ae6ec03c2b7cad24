#pragma once

#include "edit/guesses.hpp"
#include "studio/driver.hpp"
#include "studio/grid/grid_widget.hpp"

namespace gridwright::studio {

/// A StudioTest that knows where the grid's cells are.
class GridTest : public StudioTest {
 protected:
  GridWidget* grid() { return find<GridWidget>("Grid"); }
  /// The middle of a cell, or any other share of the way across and down it.
  QPoint at(Pos pos, double across = 0.5, double down = 0.5) {
    return grid()->rect_of({pos.col + across, pos.row + down, 0, 0}).topLeft().toPoint();
  }
  void click_cell(Pos pos, Qt::KeyboardModifiers modifiers = {}) { click(grid(), at(pos), modifiers); }

  /// "CAT/A#O/BO[WL]": the answers, or while solving, the guesses.
  std::string shown() {
    const Document& document = session().document();
    std::string text;
    for (const Pos pos : document.puzzle.grid.positions()) {
      if (pos.row > 0 && pos.col == 0) text += '/';
      const std::string& letters = shown_text(document, pos);
      if (letters.empty()) text += ".#_>"[static_cast<int>(document.puzzle.grid[pos].kind)];
      text += letters.size() > 2 ? "[" + letters + "]" : letters;
    }
    return text;
  }
  /// The colour near a cell's lower leading corner, where there is no ink.
  Color color_of(Pos pos) {
    const QImage image = grid()->grab().toImage();
    return rgb(image.pixel(at(pos, 0.15, 0.7) * image.devicePixelRatio()));
  }
  static std::string example(const std::string& name) { return testing::project_path("examples/" + name + ".gw.json"); }
};

}  // namespace gridwright::studio
