#pragma once

#include <QWidget>

#include "studio/core/workbench.hpp"
#include "studio/fill/filler.hpp"
#include "studio/fill/word_marker.hpp"

class QTableView;

// The parts of the Fill panel, other than the candidates.
namespace gridwright::studio {

/// The buttons for each stage of a fill, over a line about how it is going.
QWidget* make_fill_bar(Workbench& bench, Filler& filler);

/// Why there is no fill, and the changes that give one.
QWidget* make_remedies(Workbench& bench, Filler& filler);

/// Every whole word in the grid, grey or not, weakest first.
class GridWords : public QWidget {
 public:
  GridWords(Session& session, FillInputs& inputs, Filler& filler, WordMarker& marker);

  std::optional<std::string> focused_word() const;

 private:
  class Model;
  Model* model_;
  QTableView* table_;
  Worker worker_{this};
};

}  // namespace gridwright::studio
