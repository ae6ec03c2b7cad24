#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTimer>
#include <QToolButton>

#include "studio/core/icons.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"

class QListWidget;
class QMimeData;

// Qt's widgets and layouts, made as the studio wants them. A `name` is what a screen reader says.
namespace gridwright::studio {

/// A widget or a layout, with its share of any spare room; with neither, a space.
struct BoxItem {
  BoxItem(QWidget* one = nullptr) : widget(one) {}
  BoxItem(QLayout* several) : layout(several) {}
  void add_to(QBoxLayout* box) const;

  QWidget* widget = nullptr;
  QLayout* layout = nullptr;
  int share = 0, pixels = 0;
};
/// With no item, it is a space that grows.
BoxItem grow(BoxItem item = {}, int share = 1);
BoxItem gap(int pixels);
QBoxLayout* hbox(std::initializer_list<BoxItem> items, int spacing = -1);
QBoxLayout* vbox(std::initializer_list<BoxItem> items, int spacing = -1);
/// Lays out `widget`, or else a new one, and returns it.
QWidget* boxed(QLayout* layout, QMargins margins = {}, QWidget* widget = nullptr);
/// A widget in a frameless area that scrolls only up and down.
QWidget* scrolling(QWidget* content);

template <typename Widget>
Widget* named(const QString& name, Widget* widget) {
  widget->setAccessibleName(name);
  return widget;
}

/// Plain text, wrapped.
QLabel* make_label(const QString& text, Look look = Look::Plain);
/// One line of it. If it is `clipped`, long text does not widen the window.
QLabel* make_line_label(const QString& name, Look look = Look::Muted, bool clipped = false);
/// For a label that has a name, which a screen reader would otherwise say in place of its text.
void show_text(QLabel* label, const QString& text);
/// The same, hiding the label while there is none.
void show_or_hide(QLabel* label, const QString& text);
/// For the middle of a view that has nothing to show.
void paint_placeholder(QWidget* viewport, const QString& text);

/// An exception from `run` is shown in a dialog. The keys show as its tooltip.
QPushButton* make_button(const QString& text, Action run, Icon picture = Icon::None, const QKeySequence& keys = {});
QPushButton* primary(QPushButton* button);
/// Only the picture shows.
QToolButton* make_icon_button(const QString& name, Icon picture, Action run = {});
QLineEdit* make_line(const QString& name, const QString& hint = {}, const std::string& text = {});
/// Tab leaves it. With no number of lines, it takes the room that there is.
QPlainTextEdit* make_paragraph(const QString& name, const std::string& text = {}, int lines = 0);
QComboBox* make_combo(const QString& name, const QStringList& items, int chosen = 0);
QTabWidget* make_tabs(const QString& name, std::initializer_list<std::pair<const char*, QWidget*>> pages = {});
/// It deletes itself once it has closed.
QMenu* make_popup(QWidget* parent);
/// It fires once for each start.
QTimer* make_timer(QObject* owner, int milliseconds, const Action& action);

/// Labelled controls, each with its label as its name unless it has one.
class Form : public QFormLayout {
 public:
  Form();

  template <typename Widget>
  Widget* add(const QString& label, Widget* widget) {
    addRow(label, widget->accessibleName().isEmpty() ? named(label, widget) : widget);
    return widget;
  }
  QLineEdit* line(const QString& label, const QString& hint = {}, const std::string& text = {}) {
    return add(label, make_line(label, hint, text));
  }
  QComboBox* choice(const QString& label, const QStringList& items, int chosen = 0) {
    return add(label, make_combo(label, items, chosen));
  }
  QSpinBox* number(const QString& label, int value, int least, int most);
  QCheckBox* tick(const QString& text, bool ticked = false);
  QLabel* note(const QString& text) { return add({}, make_label(text, Look::Muted)); }
};

/// Without the spaces at its ends.
inline std::string text_of(const QLineEdit* field) { return field->text().trimmed().toStdString(); }
inline bool is_enter(int key) { return key == Qt::Key_Return || key == Qt::Key_Enter; }
/// 0 unless the event is the press of a key.
inline int pressed_key(const QEvent* event) {
  return event->type() == QEvent::KeyPress ? static_cast<const QKeyEvent*>(event)->key() : 0;
}
std::vector<std::string> local_files(const QMimeData& data);
/// Up or down. Returns whether there was room.
bool move_current_item(QListWidget* list, int by);
/// A field takes effect when it is left, and a shortcut does not leave it.
void commit_focused_field(QWidget* window);
/// Has a screen reader say it now.
void alert(QWidget* widget);

/// Calls `action` after each change that touches one of the topics, for as long as `owner` lasts.
void follow(Session& session, unsigned topics, QObject* owner, const Action& action);
/// The same, and once now.
void keep_current(Session& session, unsigned topics, QObject* owner, const Action& action);

}  // namespace gridwright::studio
