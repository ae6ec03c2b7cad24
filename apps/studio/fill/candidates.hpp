#pragma once

#include <QWidget>

#include "studio/core/workbench.hpp"
#include "studio/fill/candidate_model.hpp"
#include "studio/fill/filler.hpp"
#include "studio/fill/word_marker.hpp"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace gridwright::studio {

/// The words that fit the cursor's entry. It also shades the grid, whether or not it is in view.
class Candidates : public QWidget {
 public:
  Candidates(Workbench& bench, FillInputs& inputs, Filler& filler, WordMarker& marker);

  /// The candidate that has the focus, if one has.
  std::optional<std::string> focused_word() const;
  void set_shading(bool shading);
  void go_to_tightest();

 protected:
  void showEvent(QShowEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  struct Advice;

  EntryId cursor_entry() const;
  void follow_cursor();
  void follow_filler();
  void invalidate();
  void refresh();
  void take_listing(CandidateListing listing);
  void prove();
  void show_problem(const QString& problem);
  void update_rows(bool at_once);
  QString summary() const;
  void shade();
  void preview(const QModelIndex& index);
  void accept(const QModelIndex& index);

  Workbench& bench_;
  Session& session_;
  FillInputs& inputs_;
  Filler& filler_;
  CandidateModel* model_;
  QLabel *heading_, *summary_;
  QLineEdit* filter_;
  QCheckBox* hide_dead_ends_;
  QTableView* table_;
  Refresh* refresh_;
  QTimer *verdicts_, *proofs_;
  std::chrono::milliseconds attempt_{};
  EntryId entry_{};
  /// Whether the rows are for this entry, in the grid as it is.
  bool current_ = false;
  bool listing_due_ = false;
  bool shading_ = true, proving_ = false, paused_ = false;
  Tightness tightness_;
  EntryId tightest_{};
  /// For the worker's thread alone.
  std::shared_ptr<Advice> advice_;
  Worker worker_{this};
};

}  // namespace gridwright::studio
