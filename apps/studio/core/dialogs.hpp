#pragma once

#include <QDialog>
#include <functional>
#include <string>
#include <vector>

#include "studio/core/own_files.hpp"

class QDialogButtonBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

// Nothing here blocks: each returns at once, and calls back only if the user goes ahead. An exception from a callback
// is shown to the user.
namespace gridwright::studio {

/// A dialog that deletes itself when closed. Fill in body(), add buttons, then open() it.
class Dialog : public QDialog {
 public:
  Dialog(QWidget* parent, const QString& title);

  QVBoxLayout* body() const { return body_; }
  /// The default button. The dialog closes once `action` returns; if that throws, it stays and shows why.
  QPushButton* add_accept(const QString& text, std::function<void()> action);
  /// Another way out, which closes the dialog in the same way.
  QPushButton* add_choice(const QString& text, std::function<void()> action);
  /// A button that leaves the dialog open.
  QPushButton* add_action(const QString& text, std::function<void()> action);
  QPushButton* add_reject(const QString& text = "Cancel");
  /// Above the buttons; empty text hides it.
  void show_problem(const QString& text);
  /// Leaving without its main button asks first if more than a line has been typed, or after note_change.
  void done(int result) override;
  void note_change() { changed_ = true; }

 protected:
  bool event(QEvent* event) override;

 private:
  QPushButton* add_button(const QString& text, int role, std::function<void()> action);
  bool holds_typing() const;

  QVBoxLayout* body_;
  QLabel* problem_;
  QDialogButtonBox* buttons_;
  bool has_action_ = false, changed_ = false;
};

/// Runs it once the dialog that asks for it has gone, since a window that has a dialog will neither close nor ask more.
void later(QWidget* window, const std::function<void()>& action);
/// With no buttons yet.
Dialog* make_question(QWidget* parent, const QString& heading, const QString& details);
/// `details` can be long, and can be selected.
void show_message(QWidget* parent, const QString& title, const QString& details);
/// Runs the action; if it throws, shows why and returns false.
bool attempt(QWidget* parent, const std::function<void()>& action);
void confirm(QWidget* parent, const QString& question, const QString& details, const QString& verb,
             std::function<void()> confirmed);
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
  OwnKind kind = OwnKind::None;
  /// What the output is made from, and so can't replace.
  std::vector<std::string> inputs;
};
void ask_save_file(QWidget* parent, const QString& title, const SaveTarget& target, PathChosen chosen);
void ask_folder(QWidget* parent, const QString& title, PathChosen chosen);

}  // namespace gridwright::studio
