#pragma once

#include <QListWidget>

#include "help/search.hpp"

namespace gridwright::studio {

/// The results of a search: each a heading over an excerpt.
class HitList : public QListWidget {
 public:
  HitList();

  void show_hits(std::vector<help::Hit> hits);
  /// Null for no row.
  const help::Hit* hit(int row) const;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  std::vector<help::Hit> hits_;
};

}  // namespace gridwright::studio
