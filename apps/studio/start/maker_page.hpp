#pragma once

#include "studio/core/application.hpp"
#include "studio/core/recovery.hpp"
#include "studio/publish/page_preview.hpp"
#include "studio/start/request_form.hpp"

namespace gridwright::studio {

/// The choices for one kind of puzzle, beside a preview of what they make.
class MakerPage : public QWidget {
 public:
  MakerPage(Application& app, QWidget* window, const Offer& offer, const Action& go_back);
  // The form tells the guard of a field that loses the focus.
  ~MakerPage() override { delete form_; }

  bool has_unsaved_list() const { return form_->has_unsaved_words(); }
  /// As WorkGuard::release.
  bool release();
  void recover(std::unique_ptr<RecoveryCopy> copy);

 private:
  QLayout* make_buttons();
  WorkGuard::Draft draft() const;
  void remake();
  void show_findings();
  void open_in_editor();

  Application& app_;
  const Offer& offer_;
  PagePreview* preview_ = new PagePreview("Words left out, and other notes", [this] { remake(); }, 120);
  QLabel* news_ = make_label({}, Look::Muted);
  WorkGuard guard_;
  RequestForm* form_;
  MakeRequest made_for_;
  std::shared_ptr<const jobs::Result> made_;
};

}  // namespace gridwright::studio
