#pragma once

#include <gmock/gmock.h>

#include <QWidget>
#include <functional>

#include "studio/core/workbench.hpp"
#include "support/files.hpp"

class QMimeData;

inline void PrintTo(const QString& text, std::ostream* out) { *out << '"' << text.toStdString() << '"'; }

namespace gridwright::studio {

class Studio;

/// Drives the real windows, offscreen at 1366x768, as a user would. Settings and data go to a scratch folder.
/// A control is named by its accessible name or its caption. What can't be found or done throws, which fails the test.
class StudioTest : public ::testing::Test {
 protected:
  StudioTest();
  ~StudioTest() override;

  Application& app();
  /// As if the program had been started with these arguments, after any earlier run was killed.
  void start(const std::vector<std::string>& files = {});
  Session& open(Document document);
  Session& open(const std::string& path);
  /// Of the puzzle window that was last in front.
  Workbench& bench();
  Session& session() { return bench().session(); }
  /// The menu, dialog or window that takes the keys; null if there is none.
  QWidget* front();

  /// Waits for a visible one, looking in the front window first.
  template <typename Widget = QWidget>
  Widget* find(const QString& name) {
    return static_cast<Widget*>(find_widget(name, [](QWidget* widget) { return dynamic_cast<Widget*>(widget); }));
  }
  /// Whether a visible label, field, button or item in the front window holds the text now.
  bool shows(const QString& text);
  /// Waits until it does.
  bool comes_to(const QString& text);

  /// "Ctrl+S", or several: "Down, Down, Return".
  void press(const QString& keys);
  /// To whatever has the focus; "\n" is Return.
  void type(const QString& text);
  /// Waits until it is enabled.
  void click(const QString& name);
  void click(QWidget* widget, QPoint at, Qt::KeyboardModifiers modifiers = {});
  void double_click(QWidget* widget, QPoint at);
  /// Presses, moves and releases the mouse. This does not start a QDrag; see drop.
  void drag(QWidget* widget, QPoint from, QPoint to);
  void drop(QWidget* widget, QPoint at, const QMimeData& data);
  /// Replaces a field's text, and leaves it with Tab.
  void enter(const QString& name, const QString& text);
  /// The first item that holds the text, in a combo box, list, tree, table or tab bar. Waits for it.
  void choose(const QString& name, const QString& item);
  /// From the menu bar, by keyboard: "File > Save As". An item is known by how it starts.
  void menu(const QString& path);
  /// Answers the file dialog that is open, and agrees to replace an old file.
  void choose_file(const std::string& path);
  /// Answers it with a name in the scratch folder, and returns what was then written.
  std::string written_to(const std::string& name);
  /// A scratch file's bytes. With GRIDWRIGHT_SNAPS set, a copy goes there too.
  std::string kept(const std::string& name);

  /// Starts the program, and chooses a card of the start window.
  void begin(const QString& card);
  /// On a card's page, whose layout is otherwise drawn by lot.
  void fix_layout(const QString& then_show);

  /// Handles events until it holds; false after a minute.
  bool eventually(const std::function<bool()>& holds);
  /// Waits until there is a recovery copy with this extension, or until there is none.
  bool comes_to_keep(const QString& extension, bool a_copy = true);
  /// Waits until no Worker or Refresh has anything to do.
  void settle();

  /// With GRIDWRIGHT_SNAPS set to a folder, saves the front window there, in light and dark. Either way, fails the test
  /// if the window is larger than the screen, or a control in it has no accessible name or can't be reached by
  /// keyboard.
  void snap(const std::string& name);

  testing::ScratchFolder scratch;

 private:
  QWidget* find_widget(const QString& name, const std::function<bool(QWidget*)>& fits);

  std::unique_ptr<Studio> studio_;
};

}  // namespace gridwright::studio
