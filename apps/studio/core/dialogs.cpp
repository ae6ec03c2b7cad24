#include "studio/core/dialogs.hpp"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QTextEdit>
#include <QVBoxLayout>
#include <algorithm>

#include "studio/core/desk.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"

namespace gridwright::studio {
namespace {

constexpr const char* kLastFolder = "files/last_folder";
constexpr const char* kHelpTopic = "help_topic";

QFileDialog* make_file_dialog(QWidget* parent, const QString& title, const QString& filters, QFileDialog::FileMode mode,
                              std::function<void(const std::vector<std::string>&)> chosen) {
  auto* dialog = new QFileDialog(parent, title, QSettings().value(kLastFolder).toString(), filters);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setFileMode(mode);
  const auto report = [dialog, parent, chosen = std::move(chosen)] {
    std::vector<std::string> paths;
    for (const QString& path : dialog->selectedFiles()) paths.push_back(path.toStdString());
    if (paths.empty()) return;
    QSettings().setValue(kLastFolder, QFileInfo(qs(paths[0])).absolutePath());
    attempt(parent, [&] { chosen(paths); });
  };
  QObject::connect(dialog, &QDialog::accepted, dialog, report);
  return dialog;
}

auto first_path(PathChosen chosen) {
  return [chosen = std::move(chosen)](const std::vector<std::string>& paths) { chosen(paths[0]); };
}

}  // namespace

Dialog::Dialog(QWidget* parent, const QString& title)
    : QDialog(parent), body_(new QVBoxLayout), problem_(make_label({}, Look::Danger)), buttons_(new QDialogButtonBox) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(title);
  setMinimumWidth(420);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(18, 16, 18, 14);
  layout->setSpacing(12);
  body_->setSpacing(8);
  layout->addLayout(body_, 1);
  layout->addWidget(problem_);
  layout->addWidget(buttons_);
  problem_->setAccessibleName("Problem");
  problem_->hide();
}

// Qt keeps a window at its least size, but that takes no account of text that wraps.
bool Dialog::event(QEvent* event) {
  const bool handled = QDialog::event(event);
  const bool may_be_short = event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show;
  if (may_be_short && layout() && layout()->hasHeightForWidth())
    resize(width(), std::max(height(), layout()->totalMinimumHeightForWidth(width())));
  return handled;
}

QPushButton* Dialog::add_button(const QString& text, int role, std::function<void()> action) {
  QPushButton* button = buttons_->addButton(text, static_cast<QDialogButtonBox::ButtonRole>(role));
  button->setAutoDefault(role != QDialogButtonBox::ActionRole);
  connect(button, &QPushButton::clicked, this, [this, role, action = std::move(action)] {
    const QPointer<Dialog> alive = this;
    try {
      show_problem({});
      if (action) action();
      if (alive && role != QDialogButtonBox::ActionRole)
        done(role == QDialogButtonBox::RejectRole ? Rejected : Accepted);
    } catch (const std::exception& error) {
      if (alive) show_problem(as_sentence(error.what()));
    }
  });
  return button;
}

QPushButton* Dialog::add_accept(const QString& text, std::function<void()> action) {
  has_action_ = action != nullptr;
  QPushButton* button = add_button(text, QDialogButtonBox::AcceptRole, std::move(action));
  button->setDefault(true);
  set_look(button, Look::Primary);
  return button;
}

QPushButton* Dialog::add_choice(const QString& text, std::function<void()> action) {
  return add_button(text, QDialogButtonBox::DestructiveRole, std::move(action));
}

QPushButton* Dialog::add_action(const QString& text, std::function<void()> action) {
  return add_button(text, QDialogButtonBox::ActionRole, std::move(action));
}

QPushButton* Dialog::add_reject(const QString& text) { return add_button(text, QDialogButtonBox::RejectRole, nullptr); }

void Dialog::show_problem(const QString& text) {
  problem_->setText(text);
  problem_->setAccessibleDescription(text);
  problem_->setVisible(!text.isEmpty());
}

bool Dialog::holds_typing() const {
  const auto is_typed_line = [](const QLineEdit* line) {
    return line->isModified() && !line->text().isEmpty() && line->echoMode() == QLineEdit::Normal &&
           !qobject_cast<QAbstractSpinBox*>(line->parent());
  };
  const auto is_typed = [](const auto* box) { return box->document()->isModified() && !box->document()->isEmpty(); };
  return changed_ || std::ranges::count_if(findChildren<QLineEdit*>(), is_typed_line) > 1 ||
         std::ranges::any_of(findChildren<QPlainTextEdit*>(), is_typed) ||
         std::ranges::any_of(findChildren<QTextEdit*>(),
                             [&](const QTextEdit* box) { return !box->isReadOnly() && is_typed(box); });
}

void Dialog::done(int result) {
  if (result == Accepted || !has_action_ || !holds_typing()) return QDialog::done(result);
  confirm(this, "Discard your changes?", {}, "Discard", [this] { later(this, [this] { QDialog::done(Rejected); }); });
}

void later(QWidget* window, const std::function<void()>& action) {
  QMetaObject::invokeMethod(window, [window, action] { attempt(window, action); }, Qt::QueuedConnection);
}

Dialog* make_question(QWidget* parent, const QString& heading, const QString& details) {
  auto* dialog = new Dialog(parent, "Gridwright");
  dialog->setAccessibleName(heading);
  dialog->setAccessibleDescription(details);
  dialog->body()->addWidget(make_label(heading, Look::Heading));
  if (details.size() > 600 || details.count('\n') > 8) {
    auto* view = new QPlainTextEdit(details);
    view->setReadOnly(true);
    view->setAccessibleName("Details");
    view->setMinimumWidth(560);
    dialog->body()->addWidget(view);
  } else if (!details.isEmpty()) {
    QLabel* label = make_label(details);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    dialog->body()->addWidget(label);
  }
  return dialog;
}

void show_message(QWidget* parent, const QString& title, const QString& details) {
  Dialog* dialog = make_question(parent, title, details);
  dialog->add_accept("OK", nullptr)->setFocus();
  dialog->open();
}

bool attempt(QWidget* parent, const std::function<void()>& action) {
  const QPointer<QWidget> alive = parent;
  try {
    action();
    return true;
  } catch (const std::exception& error) {
    show_message(alive, "That could not be done", as_sentence(error.what()));
    return false;
  }
}

void confirm(QWidget* parent, const QString& question, const QString& details, const QString& verb,
             std::function<void()> confirmed) {
  Dialog* dialog = make_question(parent, question, details);
  dialog->add_accept(verb, std::move(confirmed))->setFocus();
  dialog->add_reject();
  dialog->open();
}

void ask_text(QWidget* parent, const QString& title, const QString& label, const QString& text,
              std::function<void(const QString&)> entered) {
  auto* dialog = new Dialog(parent, title);
  auto* field = new QLineEdit(text);
  field->setAccessibleName(label);
  field->selectAll();
  dialog->body()->addWidget(make_label(label));
  dialog->body()->addWidget(field);
  dialog->add_accept("OK", [field, entered = std::move(entered)] { entered(field->text()); });
  dialog->add_reject();
  field->setFocus();
  dialog->open();
}

void ask_open_file(QWidget* parent, const QString& title, const QString& filters, PathChosen chosen) {
  make_file_dialog(parent, title, filters, QFileDialog::ExistingFile, first_path(std::move(chosen)))->open();
}

void ask_open_files(QWidget* parent, const QString& title, const QString& filters,
                    std::function<void(const std::vector<std::string>&)> chosen) {
  make_file_dialog(parent, title, filters, QFileDialog::ExistingFiles, std::move(chosen))->open();
}

void ask_save_file(QWidget* parent, const QString& title, const SaveTarget& target, PathChosen chosen) {
  const auto checked = [target, chosen = std::move(chosen)](const std::string& path) {
    check_destination(path, target.kind, target.inputs);
    chosen(path);
  };
  QFileDialog* dialog = make_file_dialog(parent, title, target.filters, QFileDialog::AnyFile, first_path(checked));
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix(QFileInfo(target.suggestion).suffix());
  dialog->selectFile(target.suggestion);
  dialog->open();
}

void ask_folder(QWidget* parent, const QString& title, PathChosen chosen) {
  QFileDialog* dialog = make_file_dialog(parent, title, {}, QFileDialog::Directory, first_path(std::move(chosen)));
  dialog->setOption(QFileDialog::ShowDirsOnly);
  dialog->open();
}

void set_help_topic(QWidget* widget, const char* topic) { widget->setProperty(kHelpTopic, topic); }

std::string help_topic(const QWidget* widget) {
  while (widget && !widget->property(kHelpTopic).isValid()) widget = widget->parentWidget();
  return widget ? widget->property(kHelpTopic).toString().toStdString() : "";
}

}  // namespace gridwright::studio
