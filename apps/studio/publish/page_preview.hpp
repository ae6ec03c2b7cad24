#pragma once

#include <QWidget>
#include <functional>
#include <memory>

#include "publish/print_job.hpp"
#include "studio/core/worker.hpp"

class QLabel;
class QScrollArea;
class QSpinBox;
class QToolButton;

namespace gridwright::studio {

using SharedJob = std::shared_ptr<const PrintJob>;

/// Shows a print job's pages one at a time. They are laid out and painted in the background.
class PagePreview : public QWidget {
 public:
  PagePreview();

  /// Replaces any work under way. The old pages stay, dimmed, until `done` gets the new ones; it gets null if the work
  /// throws, and the reason is shown in their place.
  void make(const std::function<PrintJob(const Job&)>& work, const std::function<void(const SharedJob&)>& done = {});
  /// Drops the pages, and any work under way.
  void show_message(const QString& message);
  /// Until the work is done.
  void show_progress(const QString& text);
  /// Calls `use` with the latest pages, once they are made. If there are none, it says why.
  void when_ready(const std::function<void(const SharedJob&)>& use);
  /// From 1.
  void turn_to(int page);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  class Sheet;

  void finish(const SharedJob& job, const QString& message);
  void zoom_to(double zoom);
  bool take_key(int key);
  void place_page();

  SharedJob job_;
  std::function<void(const SharedJob&)> waiting_;
  QString message_;
  bool working_ = false;
  /// 1 shows the whole page.
  double zoom_ = 1;
  Sheet* sheet_;
  QScrollArea* area_;
  QWidget* controls_;
  QSpinBox* number_;
  QLabel *count_, *status_;
  QToolButton *previous_, *next_;
  Worker layout_{this}, painter_{this};
};

}  // namespace gridwright::studio
