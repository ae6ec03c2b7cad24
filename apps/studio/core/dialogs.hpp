#pragma once

#include <QDialog>
#include <functional>
#include <string>
#include <vector>

#include "jobs/saving.hpp"
#include "studio/core/widgets.hpp"

class QDialogButtonBox;

// Nothing here blocks: each returns at once, and calls back only if the user goes ahead. An exception from a callback
// is shown to the user.
namespace gridwright::studio {

/// A dialog that deletes itself when closed. Add its contents and buttons, then open() it.
class Dialog : public QDialog {
 public:
  Dialog(QWidget* parent, const QString& title, const char* help_topic = nullptr);

  void add(BoxItem item) { item.add_to(body_); }
  void add_text(const QString& text, Look look = Look::Muted) { add(make_label(text, look)); }
  Form* add_form();
  /// Adds the default button and Cancel, and opens it.
  QPushButton* ask(const QString& verb, Action action);
  /// The default button. The dialog closes once `action` returns; if that throws, it stays and shows why.
  QPushButton* add_accept(const QString& text, Action action);
  /// Another way out, which closes the dialog in the same way.
  QPushButton* add_choice(const QString& text, Action action);
  /// A button that leaves the dialog open.
  QPushButton* add_action(const QString& text, Action action);
  QPushButton* add_reject(const QString& text = "Cancel");
  /// Above the buttons; empty text hides it.
  void show_problem(const QString& text) { show_or_hide(problem_, text); }
  /// Leaving without its main button asks first if more than a line has been typed, or after note_change.
  void done(int result) override;
  void note_change() { changed_ = true; }

 protected:
  bool event(QEvent* event) override;

 private:
  QPushButton* add_button(const QString& text, int role, Action action);
  bool holds_typing() const;

  QBoxLayout* body_;
  QLabel* problem_;
  QDialogButtonBox* buttons_;
  bool has_action_ = false, changed_ = false;
};

/// Runs it once the dialog that asks for it has gone, since a window that has a dialog will neither close nor ask more.
void later(QWidget* window, const Action& action);
/// With no buttons yet.
Dialog* make_question(QWidget* parent, const QString& heading, const QString& details);
/// `details` can be long, and can be selected.
void show_message(QWidget* parent, const QString& title, const QString& details);
/// Runs the action; if it throws, shows why and returns false.
bool attempt(QWidget* parent, const Action& action);
/// Shows why some work in the background failed.
Runner::Failed complain(QWidget* parent, const QString& title = "That could not be done");
void confirm(QWidget* parent, const QString& question, const QString& details, const QString& verb, Action confirmed);
/// The field's accessible name is `label`.
void ask_text(QWidget* parent, const QString& title, const QString& label, const QString& text,
              std::function<void(const QString&)> entered);

// `filters` are as QFileDialog takes them. These start in the folder last used.
using PathChosen = std::function<void(const std::string& path)>;
void ask_open_file(QWidget* parent, const QString& title, const QString& filters, PathChosen chosen);
void ask_open_files(QWidget* parent, const QString& title, const QString& filters,
                    std::function<void(const std::vector<std::string>&)> chosen);
struct SaveTarget {
  /// A name or a whole path. A name typed without an extension gets this one's.
  QString suggestion;
  QString filters;
  /// Of our own files, only one of this kind can be replaced.
  jobs::FileKind kind = jobs::FileKind::Other;
  /// What the output is made from, and so can't replace.
  std::vector<std::string> inputs;
};
void ask_save_file(QWidget* parent, const QString& title, const SaveTarget& target, PathChosen chosen);
/// Writes a file that the user has chosen there. Returns words to add to the news, if an old file was put aside.
QString save_output(const std::string& path, std::string_view bytes);
/// If the error is about a file that is not UTF-8, shows its text in other encodings, and returns true.
bool offer_encodings(QWidget* parent, const Error& error,
                     const std::function<void(const std::string& encoding)>& retry);
/// Calls `read` with no encoding, and if that fails so, again with the one that the user chooses.
void with_encoding(QWidget* parent, const std::function<void(const std::string& encoding)>& read);
void ask_folder(QWidget* parent, const QString& title, PathChosen chosen);
/// "Choose…", for a field that holds a path.
QPushButton* make_browse_button(QLineEdit* field, const QString& title, const QString& filters);

}  // namespace gridwright::studio
