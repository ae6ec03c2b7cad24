#pragma once

#include <QString>

#include "studio/core/session.hpp"
#include "studio/core/worker.hpp"
#include "studio/fill/lists.hpp"

namespace gridwright::studio {

/// All that a window's fills and candidates depend on. A result is current while the pointers that it was made from
/// are still the ones given here.
class FillInputs : public QObject {
 public:
  FillInputs(Session& session, QWidget* window, QObject* parent);

  /// Whether this is a crossword or a codeword, and is being made.
  bool can_fill() const;
  /// The document as of the last edit that matters to a fill.
  const std::shared_ptr<const Document>& document() const { return document_; }
  /// Null while they are being read, and if they can't be.
  const std::shared_ptr<const LoadedLists>& lists() const { return lists_; }
  /// Why they can't be.
  const QString& problem() const { return problem_; }

  /// Starts to read the lists, if the choice or the files have changed.
  void check_lists();
  void on_change(const std::function<void()>& changed) { listeners_.push_back(changed); }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void follow_document();
  void tell() const;

  Session& session_;
  std::shared_ptr<const Document> document_;
  Links links_;
  bool could_fill_;
  std::optional<ListChoice> choice_;
  std::shared_ptr<const LoadedLists> lists_;
  QString problem_;
  std::vector<std::function<void()>> listeners_;
  Worker reader_{this};
};

}  // namespace gridwright::studio
