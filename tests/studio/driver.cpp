#include "studio/driver.hpp"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QFileDialog>
#include <QHeaderView>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>
#include <QTest>
#include <QTextEdit>
#include <QTimer>
#include <QToolBar>

#include "base/files.hpp"
#include "studio/core/text.hpp"
#include "studio/core/worker.hpp"
#include "studio/shell/studio.hpp"

namespace gridwright::studio {
namespace {

constexpr QSize kScreen(1366, 768);
constexpr const char* kRank = "test_rank";

[[noreturn]] void give_up(const QString& why) { throw std::runtime_error(why.toStdString()); }

QString plain(QString caption) { return caption.remove('&').remove("…").section('\t', 0, 0).trimmed(); }

/// Remembers the order in which windows came forward, as a window manager would.
class Stacker : public QObject {
  bool eventFilter(QObject* watched, QEvent* event) override {
    const bool came_forward = event->type() == QEvent::Show || event->type() == QEvent::WindowActivate;
    if (came_forward && watched->isWidgetType() && static_cast<QWidget*>(watched)->isWindow()) {
      watched->setProperty(kRank, ++count_);
    }
    return false;
  }
  int count_ = 0;
};

/// Any other warning from Qt is a mistake of ours.
void fail_on_warnings(QtMsgType type, const QMessageLogContext&, const QString& text) {
  if (type == QtDebugMsg || type == QtInfoMsg || text.startsWith("This plugin does not support")) return;
  ADD_FAILURE() << "Qt warns: " << text.toStdString();
}

void start_qt(const testing::ScratchFolder& scratch) {
  for (const char* kind : {"CONFIG", "DATA", "STATE"}) {
    qputenv(("XDG_" + std::string(kind) + "_HOME").c_str(), scratch.path(kind).c_str());
  }
  qputenv("XDG_RUNTIME_DIR", scratch.path().c_str());
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qs(scratch.path("CONFIG")));
  if (qApp) return;
  const std::string screen = scratch.write("screen.json", R"({"screens": [{"name": "laptop", "x": 0, "y": 0,
      "width": 1366, "height": 768, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}]})");
  qputenv("QT_QPA_PLATFORM", ("offscreen:configfile=" + screen).c_str());
  qputenv("QT_LOGGING_RULES", "qt.qpa.*=false");
  qInstallMessageHandler(fail_on_warnings);
  static int count = 1;
  static char name[] = "studio_tests";
  static char* arguments[] = {name, nullptr};
  static auto* application = new QApplication(count, arguments);
  // With no further plugins there is no CUPS, so a test can print only to a file, and asks no print server anything.
  QImageReader::supportedImageFormats();
  QApplication::setLibraryPaths({qs(scratch.path())});
  application->installEventFilter(new Stacker);
  QApplication::setFont(QFont("Noto Sans", 10));
  QApplication::setQuitOnLastWindowClosed(false);
}

void pump() {
  QApplication::processEvents();
  QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// The visible ones, front first.
std::vector<QWidget*> stacked_windows() {
  std::vector<QWidget*> windows;
  for (QWidget* window : QApplication::topLevelWidgets()) {
    if (window->isVisible() && window->windowType() != Qt::ToolTip) windows.push_back(window);
  }
  std::ranges::sort(windows, std::greater(), [](QWidget* window) { return window->property(kRank).toInt(); });
  return windows;
}

QString name_of(QWidget* widget) {
  const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
  const QString own = widget->accessibleName();
  return plain(own.isEmpty() && accessible ? accessible->text(QAccessible::Name) : own);
}

QModelIndex item_holding(QAbstractItemModel* model, const QString& text, const QModelIndex& parent = {}) {
  for (int row = 0; model && row < std::min(model->rowCount(parent), 2000); ++row) {
    for (int column = 0; model->hasIndex(row, column, parent); ++column) {
      const QModelIndex index = model->index(row, column, parent);
      if (index.data().toString().contains(text) || index.data(Qt::AccessibleTextRole).toString().contains(text)) {
        return index;
      }
    }
    const QModelIndex first = model->index(row, 0, parent);
    if (!model->hasChildren(first)) continue;
    if (const QModelIndex below = item_holding(model, text, first); below.isValid()) return below;
  }
  return {};
}

QString text_of(QWidget* widget) {
  if (auto* edit = qobject_cast<QTextEdit*>(widget)) return edit->toPlainText();
  if (auto* edit = qobject_cast<QPlainTextEdit*>(widget)) return edit->toPlainText();
  if (auto* box = qobject_cast<QComboBox*>(widget)) return box->currentText();
  return widget->property("text").toString();
}

void scroll_to(QWidget* widget) {
  for (QWidget* outer = widget->parentWidget(); outer; outer = outer->parentWidget()) {
    if (auto* area = qobject_cast<QScrollArea*>(outer)) area->ensureWidgetVisible(widget);
  }
}

/// Those that Qt makes inside a control, and a toolbar's, which repeat the menus.
bool is_part_of_another(QWidget* widget) {
  QWidget* parent = widget->parentWidget();
  return widget->objectName().startsWith("qt_") || qobject_cast<QHeaderView*>(widget) ||
         qobject_cast<QComboBox*>(parent) || qobject_cast<QAbstractSpinBox*>(parent) ||
         qobject_cast<QLineEdit*>(parent) || qobject_cast<QTabBar*>(parent) || qobject_cast<QToolBar*>(parent) ||
         qobject_cast<QAbstractItemView*>(parent) || qobject_cast<QScrollArea*>(widget);
}

void check_controls(QWidget* window, const std::string& name) {
  for (QWidget* widget : window->findChildren<QWidget*>()) {
    if (!widget->isVisible() || widget->window() != window || widget->focusProxy() || is_part_of_another(widget))
      continue;
    const std::string what = name + ": " + widget->metaObject()->className() + " " + name_of(widget).toStdString();
    if (auto* label = qobject_cast<QLabel*>(widget); label && label->wordWrap() && !label->text().isEmpty()) {
      EXPECT_GE(label->height(), label->heightForWidth(label->width())) << what << " is cut off";
    }
    auto* button = qobject_cast<QAbstractButton*>(widget);
    const bool by_tab = widget->focusPolicy() & Qt::TabFocus;
    if (by_tab || button) {
      EXPECT_FALSE(name_of(widget).isEmpty()) << what << " has no accessible name";
    }
    if (button && !by_tab && !button->group() && !button->autoExclusive()) {
      const auto has_keys = [](QAction* action) { return !action->shortcut().isEmpty(); };
      EXPECT_TRUE(!button->shortcut().isEmpty() || std::ranges::any_of(button->actions(), has_keys))
          << what << " can't be reached by keyboard";
    }
  }
}

}  // namespace

StudioTest::StudioTest() {
  start_qt(scratch);
  studio_ = std::make_unique<Studio>();
}

StudioTest::~StudioTest() {
  studio_.reset();
  for (QWidget* left : stacked_windows()) left->deleteLater();
  pump();
}

Application& StudioTest::app() { return *studio_; }

void StudioTest::start(const std::vector<std::string>& files) {
  studio_.reset();
  studio_ = std::make_unique<Studio>();
  studio_->begin(files);
  front();
}

Session& StudioTest::open(Document document) {
  studio_->open_new(std::move(document));
  return session();
}

Session& StudioTest::open(const std::string& path) {
  studio_->open(path);
  return session();
}

Workbench& StudioTest::bench() {
  front();
  for (QWidget* window : stacked_windows()) {
    if (auto* bench = dynamic_cast<Workbench*>(window)) return *bench;
  }
  give_up("no puzzle is open");
}

QWidget* StudioTest::front() {
  pump();
  if (QWidget* popup = QApplication::activePopupWidget()) return popup;
  const std::vector<QWidget*> windows = stacked_windows();
  if (windows.empty()) return nullptr;
  QWidget* modal = QApplication::activeModalWidget();
  const bool blocked = modal && modal->parentWidget() && modal->parentWidget()->window() == windows[0];
  QWidget* window = blocked ? modal : windows[0];
  if (QApplication::activeWindow() != window) {
    window->activateWindow();
    pump();
  }
  return window;
}

QWidget* StudioTest::find_widget(const QString& name, const std::function<bool(QWidget*)>& fits) {
  QWidget* found = nullptr;
  const auto search = [&] {
    for (QWidget* window : stacked_windows()) {
      for (QWidget* widget : window->findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != window || !fits(widget)) continue;
        // A label is usually named like the field beside it.
        if (qobject_cast<QLabel*>(widget) && widget->accessibleName().isEmpty()) continue;
        const bool named = name_of(widget) == plain(name) ||
                           (qobject_cast<QAbstractButton*>(widget) && plain(text_of(widget)) == plain(name));
        if (named && (!found || (!found->focusPolicy() && widget->focusPolicy()))) found = widget;
      }
      if (found || window->isModal()) break;
    }
    return found != nullptr;
  };
  if (!eventually(search)) give_up("there is no control named " + name);
  return found;
}

bool StudioTest::shows(const QString& text) {
  QWidget* window = front();
  return window && std::ranges::any_of(window->findChildren<QWidget*>(), [&](QWidget* widget) {
           auto* view = qobject_cast<QAbstractItemView*>(widget);
           return widget->isVisible() &&
                  (view ? item_holding(view->model(), text).isValid() : text_of(widget).contains(text));
         });
}

void StudioTest::press(const QString& keys) {
  for (const QString& chord : keys.split(", ")) {
    const QKeySequence sequence(chord);
    if (sequence.isEmpty() || sequence[0].key() == Qt::Key_unknown || !front()) give_up("cannot press " + chord);
    const Qt::KeyboardModifiers modifiers = sequence[0].keyboardModifiers();
    const Qt::Key key =
        sequence[0].key() == Qt::Key_Tab && modifiers & Qt::ShiftModifier ? Qt::Key_Backtab : sequence[0].key();
    const bool prints = key < 0x7F && !(modifiers & ~Qt::ShiftModifier);
    const QString text = prints ? QString(QChar(key)).toLower() : key == Qt::Key_Return ? "\r" : "";
    QWidget* target = front();
    QTest::sendKeyEvent(QTest::Press, target->windowHandle(), key, text, modifiers);
    if (QWidget* still = front()) QTest::simulateEvent(still->windowHandle(), false, key, modifiers, text, false);
  }
  pump();
}

void StudioTest::type(const QString& text) {
  for (const QChar letter : text) {
    if (letter == '\n') {
      press("Return");
      continue;
    }
    if (!front()) give_up("there is no window to type in");
    QTest::sendKeyEvent(QTest::Click, front()->windowHandle(), static_cast<Qt::Key>(letter.toUpper().unicode()), letter,
                        {});
  }
  pump();
}

void StudioTest::click(const QString& name) {
  const auto clickable = [](QWidget* widget) {
    return qobject_cast<QAbstractButton*>(widget) || widget->focusPolicy();
  };
  QWidget* widget = find_widget(name, [&](QWidget* it) { return it->isEnabled() && clickable(it); });
  scroll_to(widget);
  const bool ticked = widget->inherits("QCheckBox") || widget->inherits("QRadioButton");
  click(widget, ticked ? QPoint(8, widget->height() / 2) : widget->rect().center());
}

void StudioTest::click(QWidget* widget, QPoint at, Qt::KeyboardModifiers modifiers) {
  QTest::mouseClick(widget, Qt::LeftButton, modifiers, at);
  pump();
}

void StudioTest::double_click(QWidget* widget, QPoint at) {
  QTest::mouseClick(widget, Qt::LeftButton, {}, at);
  QTest::mouseDClick(widget, Qt::LeftButton, {}, at);
  QMouseEvent release(QEvent::MouseButtonRelease, at, widget->mapToGlobal(at), Qt::LeftButton, Qt::NoButton, {});
  QApplication::sendEvent(widget, &release);
  pump();
}

void StudioTest::drag(QWidget* widget, QPoint from, QPoint to) {
  QTest::mousePress(widget, Qt::LeftButton, {}, from);
  for (const QPoint at : {(from + to) / 2, to}) {
    QMouseEvent move(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &move);
  }
  QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
  pump();
}

void StudioTest::drop(QWidget* widget, QPoint at, const QMimeData& data) {
  QWindow* window = widget->window()->windowHandle();
  const QPoint point = widget->mapTo(widget->window(), at);
  const Qt::DropActions actions = Qt::CopyAction | Qt::MoveAction;
  QDragEnterEvent enter(point, actions, &data, Qt::LeftButton, {});
  QDragMoveEvent move(point, actions, &data, Qt::LeftButton, {});
  QDropEvent drop(point, actions, &data, Qt::LeftButton, {});
  for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &drop}) QApplication::sendEvent(window, event);
  pump();
}

void StudioTest::enter(const QString& name, const QString& text) {
  QWidget* field = find_widget(name, [](QWidget* it) { return it->isEnabled() && it->focusPolicy(); });
  scroll_to(field);
  field->activateWindow();
  field->setFocus();
  press("Ctrl+A");
  text.isEmpty() ? press("Backspace") : type(text);
  press("Tab");
}

void StudioTest::choose(const QString& name, const QString& item) {
  QWidget* widget = find_widget(name, [](QWidget* it) {
    return qobject_cast<QComboBox*>(it) || qobject_cast<QAbstractItemView*>(it) || qobject_cast<QTabBar*>(it) ||
           qobject_cast<QTabWidget*>(it);
  });
  scroll_to(widget);
  if (qobject_cast<QTabWidget*>(widget)) widget = static_cast<QTabWidget*>(widget)->tabBar();
  if (auto* tabs = qobject_cast<QTabBar*>(widget)) {
    for (int i = 0; i < tabs->count(); ++i) {
      if (tabs->isTabVisible(i) && plain(tabs->tabText(i)).contains(item))
        return click(tabs, tabs->tabRect(i).center());
    }
    give_up(name + " has no tab " + item);
  }
  auto* box = qobject_cast<QComboBox*>(widget);
  auto* view = box ? box->view() : static_cast<QAbstractItemView*>(widget);
  if (!eventually([&] { return item_holding(view->model(), item).isValid(); })) give_up(name + " has no item " + item);
  if (box) box->showPopup();
  const QModelIndex index = item_holding(view->model(), item);
  view->scrollTo(index);
  if (!box) return click(view->viewport(), (view->visualRect(index) & view->viewport()->rect()).center());
  view->setCurrentIndex(index);
  QTest::keyClick(view, Qt::Key_Return);
  pump();
}

void StudioTest::menu(const QString& path) {
  auto* bar = front() ? front()->findChild<QMenuBar*>() : nullptr;
  if (!bar) give_up("the front window has no menus, for " + path);
  QWidget* holder = bar;
  for (const QString& step : path.split(" > ")) {
    QAction* chosen = nullptr;
    for (QAction* action : holder ? holder->actions() : QList<QAction*>()) {
      const QString text = plain(action->text());
      if (action->isVisible() && (text == plain(step) || (!chosen && text.startsWith(plain(step))))) chosen = action;
    }
    if (!chosen || !chosen->isEnabled()) give_up(path + ": " + step + " is missing or disabled");
    if (holder == bar) {
      press("Alt+" + chosen->text().section('&', 1).left(1).toUpper());
    } else {
      static_cast<QMenu*>(holder)->setActiveAction(chosen);
      if (!chosen->menu<QMenu*>() || !chosen->menu<QMenu*>()->isVisible()) QTest::keyClick(holder, Qt::Key_Return);
    }
    if (holder != bar && step == path.section(" > ", -1)) break;
    holder = chosen->menu<QMenu*>();
    if (holder && !holder->isVisible()) give_up(path + ": " + step + " did not open");
  }
  pump();
}

void StudioTest::choose_file(const std::string& path) {
  if (!eventually([&] { return qobject_cast<QFileDialog*>(front()); })) give_up("no file is being asked for");
  auto* field = front()->findChild<QLineEdit*>("fileNameEdit");
  field->setText(qs(path));
  // Qt asks about replacing a file in a loop of its own.
  const QObject waiting;
  QTimer::singleShot(0, &waiting, [] {
    auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (question) question->button(QMessageBox::Yes)->click();
  });
  QTest::keyClick(field, Qt::Key_Return);
  pump();
}

std::string StudioTest::written_to(const std::string& name) {
  choose_file(scratch.path(name));
  settle();
  return kept(name);
}

std::string StudioTest::kept(const std::string& name) {
  if (const QString folder = qEnvironmentVariable("GRIDWRIGHT_SNAPS"); !folder.isEmpty())
    replace_file(folder.toStdString() + "/" + name, scratch.read(name));
  return scratch.read(name);
}

void StudioTest::begin(const QString& card) {
  start();
  click(card);
}

void StudioTest::fix_layout(const QString& then_show) {
  choose("Choices", "More");
  enter("Layout number", "1");
  choose("Choices", then_show);
}

bool StudioTest::comes_to_keep(const QString& extension, bool a_copy) {
  const QString folder = qs(scratch.path("DATA/gridwright/recovery"));
  return eventually([&] { return QDir(folder).entryList({"*." + extension}, QDir::Files).isEmpty() != a_copy; });
}

bool StudioTest::comes_to(const QString& text) {
  return eventually([&] { return shows(text); });
}

bool StudioTest::eventually(const std::function<bool()>& holds) {
  for (const QDeadlineTimer deadline(60'000); pump(), !holds(); QTest::qWait(10)) {
    if (deadline.hasExpired()) return false;
  }
  return true;
}

void StudioTest::settle() {
  const auto is_idle = [] {
    return std::ranges::none_of(QApplication::allWidgets(), [](QWidget* widget) {
      return widget->isWindow() && std::ranges::any_of(widget->findChildren<QObject*>(), [](QObject* object) {
               auto* worker = dynamic_cast<Worker*>(object);
               auto* refresh = dynamic_cast<Refresh*>(object);
               return (worker && worker->is_busy()) || (refresh && refresh->is_due()) ||
                      object->objectName() == "session timer";
             });
    });
  };
  // What a worker posted last may start another.
  for (int pass = 0; pass < 3; ++pass) {
    if (!eventually(is_idle)) give_up("the background work never ends");
  }
}

void StudioTest::snap(const std::string& name) {
  QWidget* window = front();
  if (!window) give_up("there is no window to look at");
  pump();
  check_controls(window, name);
  const QSize least = window->minimumSizeHint();
  EXPECT_TRUE(least.width() <= kScreen.width() && least.height() <= kScreen.height() - 60) << name << " is too large";
  const QString folder = qEnvironmentVariable("GRIDWRIGHT_SNAPS");
  if (folder.isEmpty()) return;
  for (const Appearance appearance : {Appearance::Dark, Appearance::Light}) {
    apply_theme(appearance);
    QTest::qWait(150);
    window->grab().save(folder + '/' + qs(name) + (appearance == Appearance::Dark ? "-dark.png" : ".png"));
  }
}

}  // namespace gridwright::studio
