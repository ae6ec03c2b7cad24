#pragma once

#include <QListWidget>

#include "publish/print_job.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/worker.hpp"

class QScrollArea;

namespace gridwright::studio {

using SharedJob = std::shared_ptr<const PrintJob>;

/// The page on white, as large as fits in `room` on a screen of that pixel ratio. Any thread may call it.
QImage paint_page(const layout::Page& page, QSize room, double pixel_ratio);
/// A library message as a sentence, with print settings by their labels.
QString for_people(const QString& message);
/// Gives a panel of choices its width beside a preview.
QWidget* beside_preview(QWidget* panel);

/// What is worth knowing about a result. It is hidden while it is empty.
class NoticeList : public QListWidget {
 public:
  /// If it is `small`, it keeps to the height of a few notices.
  NoticeList(const QString& name, bool small);

  /// `go` is called when the notice is clicked, or activated by key.
  void add(Severity severity, const QString& message, Action go = {});
  void add_losses(const Diagnostics& losses, const Diagnostics& notes);
  void remove_all();

 private:
  std::vector<Action> actions_;
  bool small_;
};

/// Shows a print job's pages one at a time, over a list of notices. They are laid out and painted in the background.
class PagePreview : public QWidget {
 public:
  /// `remake` is called when the pages are out of date, and should call make or show_message.
  PagePreview(const QString& notices_name, Action remake, int delay_ms);

  Refresh& refresh() { return *refresh_; }
  NoticeList& notices() { return *notices_; }
  /// Replaces any work under way. The old pages stay, dimmed, until the new ones have come, with their losses among the
  /// notices, and `done` has been called. If the work throws, the reason is shown in their place.
  void make(const std::function<PrintJob(const Task&)>& work, const Action& done = {});
  /// Drops the pages, and any work under way.
  void show_message(const QString& message);
  /// Until the work is done.
  void show_progress(const QString& text) { status_->setText(text); }
  /// Calls `use` with the pages for all that has been typed, once they are made. If there are none, it says why.
  void when_ready(const std::function<void(const SharedJob&)>& use);
  /// From 1.
  void turn_to(int page) { number_->setValue(page); }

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
  bool working_ = false;
  /// 1 shows the whole page.
  double zoom_ = 1;
  Refresh* refresh_;
  NoticeList* notices_;
  Sheet* sheet_;
  QScrollArea* area_;
  QWidget* controls_;
  QSpinBox* number_ = named("Page number", new QSpinBox);
  QLabel *count_ = make_line_label({}), *status_ = make_line_label("Progress");
  QToolButton* previous_ = make_icon_button("Previous page", Icon::Previous, [this] { number_->stepDown(); });
  QToolButton* next_ = make_icon_button("Next page", Icon::Next, [this] { number_->stepUp(); });
  Worker layout_{this}, painter_{this};
};

}  // namespace gridwright::studio
