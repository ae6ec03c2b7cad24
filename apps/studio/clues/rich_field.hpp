#pragma once

#include <QTextEdit>
#include <functional>

#include "model/rich_text.hpp"

namespace gridwright::studio {

QTextCharFormat format_of(const TextStyle& style);

/// Leaves the keys for Undo and Redo to the window, whose history has all that is typed in the field.
void share_undo(QWidget* field);

/// A few lines of styled text. It has no undo of its own, and whatever is pasted keeps only a RichText's styles.
class RichField : public QTextEdit {
 public:
  RichField(const QString& name, int least_lines);

  RichText value() const;
  /// Leaves the caret alone if that is the value already.
  void set_value(const RichText& text);
  /// Bold, italic, subscript and superscript, for the selection or for what is typed next.
  QWidget* make_style_buttons();

  /// The user has changed it.
  std::function<void()> edited;
  /// Enter, with Shift or Ctrl too. Alt+Enter breaks the line.
  std::function<void(Qt::KeyboardModifiers)> entered;
  /// Down, on the last line.
  std::function<void()> left_downwards;

 protected:
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  void insertFromMimeData(const QMimeData* source) override;

 private:
  void toggle(bool TextStyle::* style);
  void fit_height();

  int least_lines_;
  bool showing_ = false;
};

}  // namespace gridwright::studio
