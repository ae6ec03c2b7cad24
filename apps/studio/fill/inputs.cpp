#include "studio/fill/inputs.hpp"

#include <QEvent>
#include <QWidget>

#include "base/interruption.hpp"
#include "fill/proposals.hpp"
#include "studio/core/text.hpp"

namespace gridwright::studio {

FillInputs::FillInputs(Session& session, QWidget* window, QObject* parent)
    : QObject(parent),
      session_(session),
      document_(session.snapshot()),
      links_(session.document().settings.links),
      could_fill_(can_fill()) {
  reader_.setObjectName("list reader");
  connect(&session, &Session::document_changed, this, &FillInputs::follow_document);
  on_lists_changed(this, [this] { check_lists(); });
  window->installEventFilter(this);
  (new Refresh(window, [this] { check_lists(); }))->setParent(this);
}

bool FillInputs::can_fill() const {
  return is_fillable_kind(session_.puzzle()) && !session_.is_solving() && !is_distributable(session_.document());
}

void FillInputs::check_lists() {
  if (!can_fill()) return;
  ListChoice choice = chosen_lists(session_.document());
  if (choice == choice_) return;
  choice_ = choice;
  lists_.reset();
  problem_.clear();
  reader_.run(
      [choice = std::move(choice)](const Job& job) {
        const Interruptible scope(job.stop);
        return load_lists(choice);
      },
      [this](std::shared_ptr<const LoadedLists> lists) {
        lists_ = std::move(lists);
        tell();
      },
      [this](const QString& message) {
        problem_ = as_sentence(message);
        tell();
      });
  tell();
}

void FillInputs::follow_document() {
  const Document& now = session_.document();
  const bool switched = std::exchange(could_fill_, can_fill()) != can_fill();
  const bool relinked = std::exchange(links_, now.settings.links) != now.settings.links;
  const bool translated = now.puzzle.language != document_->puzzle.language;
  const bool edited = !fill_alike(now, *document_);
  if (edited) document_ = session_.snapshot();
  if (switched || relinked || translated) check_lists();
  if (switched || edited) tell();
}

void FillInputs::tell() const {
  for (const auto& listener : listeners_) listener();
}

bool FillInputs::eventFilter(QObject*, QEvent* event) {
  // Another program may have changed a list meanwhile.
  if (event->type() == QEvent::WindowActivate && choice_) check_lists();
  return false;
}

}  // namespace gridwright::studio
