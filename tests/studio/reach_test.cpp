// What holds for the studio as a whole, whichever part a control or a command belongs to.
#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QMenuBar>
#include <QSettings>
#include <set>

#include "base/random.hpp"
#include "edit/properties.hpp"
#include "model/settings/setting.hpp"
#include "studio/core/text.hpp"
#include "studio/grid_fixture.hpp"

namespace gridwright::studio {
namespace {

using ::testing::IsEmpty;

class Reach : public GridTest {
 protected:
  void note_controls() {
    settle();
    for (const QWidget* widget : front()->findChildren<QWidget*>()) controls.insert(widget->objectName().toStdString());
  }
  std::set<std::string> controls;
};

TEST_F(Reach, EverySettingHasAControl) {
  open(example("american"));
  for (const char* dialog : {"Edit > Puzzle Settings", "Fill > Fill Settings", "File > Print"}) {
    menu(dialog);
    note_controls();
    press("Escape");
  }
  press("Ctrl+E");
  for (const char* format : {"Page to solve on", "PNG"}) {
    choose("Format", format);
    note_controls();
  }
  // These are set by using the window: by saving, changing the mode, zooming and moving, and adding a variable.
  controls.insert({"template", "mode", "web.variables"});
  std::vector<std::string> missing;
  for (const Setting& setting : all_settings()) {
    const bool is_view = setting.key.starts_with("view.") && setting.key != "view.opening";
    if (!is_view && !controls.contains(setting.key)) missing.push_back(setting.key);
  }
  EXPECT_THAT(missing, IsEmpty());
}

TEST_F(Reach, EveryPropertyOfASquareOrAnEntryHasAControl) {
  open(example("american"));
  press("Alt+Return");
  note_controls();
  EXPECT_TRUE(find("Picture") && find("Arrows"));
  controls.insert({"picture", "arrows"});
  for (const Property& property : all_properties()) {
    if (property.owner != Owner::Cell && property.owner != Owner::Entry) continue;
    EXPECT_TRUE(controls.contains(property.description.key)) << property.description.key;
  }
}

void gather_commands(const QWidget* holder, std::vector<QAction*>& commands) {
  for (QAction* action : holder->actions()) {
    const QString text = action->text().remove('&');
    if (!action->isVisible() || !action->isEnabled() || action->isSeparator()) continue;
    if (text == "File" || text == "Help" || text == "Tools") continue;
    action->menu<QMenu*>() ? gather_commands(action->menu<QMenu*>(), commands) : commands.push_back(action);
  }
}

class Meddling : public GridTest, public ::testing::WithParamInterface<const char*> {};

TEST_P(Meddling, CanAlwaysBeUndone) {
  const QStringList keys =
      QString(
          "A E S 1 5 . | _ - > @ ! Space Tab Return Left Right Up Down Home End Shift+Right Shift+Down Backspace Del")
          .split(' ');
  QSettings().setValue("autofill/improve_seconds", 0);
  const Puzzle original = open(example(GetParam())).puzzle();
  QWidget* window = bench().frame();
  Random random(1);
  const auto pick = [&](const auto& among) { return among[random.between(0, static_cast<int>(among.size()) - 1)]; };
  for (int step = 0; step < 200; ++step) {
    bench().focus_grid();
    const int choice = random.between(0, 5);
    if (choice < 2) {
      std::vector<QAction*> commands;
      gather_commands(window->findChild<QMenuBar*>(), commands);
      pick(commands)->trigger();
    } else if (choice == 2) {
      click(grid(), {random.between(0, grid()->width() - 1), random.between(0, grid()->height() - 1)});
    } else {
      press(pick(keys));
    }
    if (qobject_cast<QDialog*>(front())) press("Return");
    while (qobject_cast<QDialog*>(front()) || qobject_cast<QMenu*>(front())) front()->close();
  }
  press("Shift+F6");
  while (!session().history().undo_name().empty()) session().undo();
  EXPECT_EQ(session().puzzle(), original);
}

INSTANTIATE_TEST_SUITE_P(Examples, Meddling,
                         ::testing::Values("british", "barred", "arrowword", "codeword", "wordsearch", "sudoku",
                                           "hebrew"),
                         [](const auto& info) { return std::string(info.param); });

}  // namespace
}  // namespace gridwright::studio
