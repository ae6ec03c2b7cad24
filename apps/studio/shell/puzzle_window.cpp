#include "studio/shell/puzzle_window.hpp"

#include <QAccessible>
#include <QCloseEvent>
#include <QDockWidget>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QScreen>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

#include "studio/alphabet/part.hpp"
#include "studio/checks/part.hpp"
#include "studio/clues/part.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/fill/part.hpp"
#include "studio/grid/part.hpp"
#include "studio/play/part.hpp"
#include "studio/pools/part.hpp"
#include "studio/publish/part.hpp"
#include "studio/shell/puzzle_file.hpp"
#include "studio/shell/shell_commands.hpp"
#include "studio/words/part.hpp"

namespace gridwright::studio {
namespace {

constexpr QSize kUsualSize(1366, 860);
constexpr int kPanelWidth = 320, kClueWidth = 380;
constexpr int kStatusMs = 8000;

WindowPlace to_place(const QRect& box) { return {box.x(), box.y(), box.width(), box.height()}; }

/// A place saved on another machine may be off this one's screens.
QRect on_screen(const WindowPlace& place) {
  QRect box(place.x, place.y, place.width, place.height);
  const QScreen* screen = QGuiApplication::screenAt(box.center());
  const QRect room = (screen ? screen : QGuiApplication::primaryScreen())->availableGeometry();
  box.setSize(box.size().boundedTo(room.size()));
  if (!room.contains(box)) box.moveCenter(room.center());
  return box;
}

/// Its layout gives it a size of nothing, where a bare widget has no size at all.
QWidget* no_title_bar() {
  auto* bar = new QWidget;
  (new QVBoxLayout(bar))->setContentsMargins(0, 0, 0, 0);
  return bar;
}

}  // namespace

PuzzleWindow::PuzzleWindow(Desk& desk, Opening opening)
    : desk_(desk),
      session_(new Session(std::move(opening.document))),
      commands_(this),
      middle_(new QVBoxLayout(new QWidget)),
      panels_(new QTabWidget),
      panel_dock_(make_dock("Tools", Qt::LeftDockWidgetArea)),
      clue_dock_(make_dock("Clues", Qt::RightDockWidgetArea)),
      status_(make_label({})),
      status_timer_(new QTimer(this)) {
  set_help_topic(this, "studio");
  setContextMenuPolicy(Qt::NoContextMenu);
  middle_->setContentsMargins(0, 0, 0, 0);
  middle_->setSpacing(0);
  setCentralWidget(middle_->parentWidget());
  panels_->setAccessibleName("Tools");
  panels_->tabBar()->setAccessibleName("Tool tabs");
  panel_dock_->setWidget(panels_);
  status_->setAccessibleName("Status");
  status_->setWordWrap(false);
  status_->setIndent(8);
  status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  statusBar()->addWidget(status_, 1);
  statusBar()->setSizeGripEnabled(false);
  status_timer_->setSingleShot(true);
  connect(status_timer_, &QTimer::timeout, status_, &QLabel::clear);
  connect(session_, &Session::said, this, &PuzzleWindow::show_status);
  connect(session_, &Session::file_changed, this, &PuzzleWindow::show_title);
  connect(session_, &Session::document_changed, this, &PuzzleWindow::follow_mode);

  file_ = std::make_unique<PuzzleFile>(*this, std::move(opening));
  add_shell_commands(*this, *file_);
  for (const auto add_part : {add_fill, add_grid, add_test_mode, add_clues, add_checks, add_alphabet, add_word_lists,
                              add_clue_pools, add_publishing}) {
    add_part(*this);
  }
  add_view_commands();
  commands_.arrange();
  follow_mode();
  restore_places();
  if (centre_) centre_->setFocus();
  // The last child is the last to be deleted.
  session_->setParent(this);
}

PuzzleWindow::~PuzzleWindow() {
  placed_ = false;
  file_.reset();
  session_->disconnect();
  session_->setParent(nullptr);
  session_->setParent(this);
}

QDockWidget* PuzzleWindow::make_dock(const QString& title, Qt::DockWidgetArea area) {
  auto* dock = new QDockWidget(title);
  dock->setAccessibleName(title);
  dock->setAllowedAreas(area);
  dock->setTitleBarWidget(no_title_bar());
  addDockWidget(area, dock);
  return dock;
}

QAction* PuzzleWindow::add_command(const Command& command, std::function<void()> run) {
  auto* action = new QAction(this);
  connect(action, &QAction::triggered, this, [this, run = std::move(run)] {
    if (run) attempt(this, run);
  });
  commands_.add(command, action);
  return action;
}

QMenu* PuzzleWindow::add_submenu(const Command& command) {
  auto* menu = new QMenu(this);
  commands_.add(command, menu->menuAction());
  return menu;
}

void PuzzleWindow::set_centre(QWidget* centre) {
  centre_ = centre;
  middle_->addWidget(centre, 1);
}

void PuzzleWindow::add_banner(QWidget* banner) { middle_->insertWidget(middle_->count() - (centre_ ? 1 : 0), banner); }

void PuzzleWindow::add_panel(const QString& title, QWidget* panel, When when) {
  if (panel->accessibleName().isEmpty()) panel->setAccessibleName(title + " panel");
  const int index = panels_->addTab(panel, title);
  panel_modes_.push_back(when);
  add_command({Menu::View, 90, title + " Panel", QKeySequence("Ctrl+" + QString::number(index + 1)), when},
              [this, panel] { focus_panel(panel); });
}

void PuzzleWindow::set_clue_panel(QWidget* panel) { clue_dock_->setWidget(panel); }

void PuzzleWindow::add_status(QWidget* widget) {
  widget->setContentsMargins(8, 0, 10, 0);
  statusBar()->addPermanentWidget(widget);
}

void PuzzleWindow::show_panel(QWidget* panel) {
  if (panels_->indexOf(panel) < 0) return clue_dock_->show();
  panel_dock_->show();
  panels_->setCurrentWidget(panel);
}

void PuzzleWindow::focus_panel(QWidget* panel) {
  if (!panel) return;
  show_panel(panel);
  panel->activateWindow();
  if (panel->focusProxy()) return panel->setFocus();
  for (QWidget* next = panel->nextInFocusChain(); next != panel; next = next->nextInFocusChain()) {
    const bool takes_focus = next->isVisible() && next->isEnabled() && (next->focusPolicy() & Qt::TabFocus);
    if (takes_focus && panel->isAncestorOf(next)) return next->setFocus(Qt::TabFocusReason);
  }
  panel->setFocus();
}

void PuzzleWindow::focus_grid() {
  activateWindow();
  if (centre_) centre_->setFocus();
}

void PuzzleWindow::add_view_commands() {
  add_command({Menu::View, 90, "Clue Lists", QKeySequence("Ctrl+L")}, [this] { focus_panel(clue_dock_->widget()); });
  add_command({Menu::View, 90, "Grid", QKeySequence("Ctrl+G")}, [this] { focus_grid(); });
  for (QDockWidget* dock : {panel_dock_, clue_dock_}) {
    QAction* shown = add_command(
        {Menu::View, 91, "Show " + dock->windowTitle(), {}, dock == panel_dock_ ? When::Creating : When::Always},
        [dock] { dock->setVisible(dock->isHidden()); });
    shown->setCheckable(true);
    connect(dock, &QDockWidget::visibilityChanged, shown, [shown, dock] { shown->setChecked(!dock->isHidden()); });
  }
  QAction* apart = add_command({Menu::View, 91, "Clues in Their Own Window"},
                               [this] { clue_dock_->setFloating(!clue_dock_->isFloating()); });
  apart->setCheckable(true);
  connect(clue_dock_, &QDockWidget::topLevelChanged, apart, [this, apart](bool floating) {
    apart->setChecked(floating);
    // Only a dock with no title bar of ours gets the desktop's frame.
    QWidget* old = clue_dock_->titleBarWidget();
    if (floating != (old != nullptr)) return;
    clue_dock_->setTitleBarWidget(floating ? nullptr : no_title_bar());
    delete old;
  });
  clue_dock_->installEventFilter(this);
}

void PuzzleWindow::follow_mode() {
  show_title();
  const std::pair mode(session_->is_solving(), is_distributable(session_->document()));
  if (std::exchange(mode_, mode) == mode) return;
  commands_.show_those_for(*session_);
  int first = -1;
  for (int i = panels_->count() - 1; i >= 0; --i) {
    panels_->setTabVisible(i, applies(panel_modes_[i], *session_));
    if (panels_->isTabVisible(i)) first = i;
  }
  panels_->setCurrentIndex(first);
  panel_dock_->setVisible(first >= 0);
}

void PuzzleWindow::show_title() {
  // Qt takes [*] as the place for its own mark.
  const bool unsaved = session_->is_modified() || !session_->offered_fill().empty();
  setWindowTitle((unsaved ? "• " : "") + session_->name().replace("[*]", "[*][*]"));
}

void PuzzleWindow::show_status(const QString& text, Tone tone) {
  status_->setText(text);
  status_->setToolTip(as_tooltip(text));
  status_->setAccessibleDescription(text);
  set_look(status_, tone == Tone::Warning ? Look::Danger : Look::Muted);
  status_timer_->start(kStatusMs);
  QAccessibleEvent alert(status_, QAccessible::Alert);
  QAccessible::updateAccessibility(&alert);
}

// A docked clue window is saved with its width alone.
void PuzzleWindow::restore_places() {
  const WindowPlace grid = session_->view().grid_window, clues = session_->view().clue_window;
  if (grid.width > 0 && grid.height > 0) {
    setGeometry(on_screen(grid));
  } else {
    resize(kUsualSize.boundedTo(screen()->availableSize()));
  }
  const bool apart = clues.width > 0 && clues.height > 0;
  resizeDocks({panel_dock_, clue_dock_}, {kPanelWidth, clues.width > 0 && !apart ? clues.width : kClueWidth},
              Qt::Horizontal);
  if (apart) {
    clue_dock_->setFloating(true);
    clue_dock_->setGeometry(on_screen(clues));
  }
  placed_ = true;
}

void PuzzleWindow::record_places() {
  if (!placed_ || !isVisible()) return;
  ViewState view = session_->view();
  view.grid_window = to_place(geometry());
  view.clue_window =
      clue_dock_->isFloating() ? to_place(clue_dock_->geometry()) : WindowPlace{.width = clue_dock_->width()};
  session_->set_view(view);
}

bool PuzzleWindow::event(QEvent* event) {
  if (event->type() == QEvent::Move || event->type() == QEvent::Resize || event->type() == QEvent::Show)
    record_places();
  return QMainWindow::event(event);
}

bool PuzzleWindow::eventFilter(QObject*, QEvent* event) {
  if (event->type() == QEvent::Move || event->type() == QEvent::Resize) record_places();
  return false;
}

void PuzzleWindow::closeEvent(QCloseEvent* event) {
  // Leaving a field commits what was typed in it.
  if (centre_) centre_->setFocus();
  event->setAccepted(file_->release());
}

void PuzzleWindow::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Escape || !centre_) return QMainWindow::keyPressEvent(event);
  // The grid keeps Tab for itself, so Escape is the way out of it as well as the way back.
  if (!centre_->hasFocus()) return focus_grid();
  focus_panel(panel_dock_->isVisible() ? panels_->currentWidget() : clue_dock_->widget());
}

}  // namespace gridwright::studio
