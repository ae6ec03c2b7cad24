#include <QListWidget>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <QTreeWidget>
#include <QUrl>

#include "studio/core/application.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/tables.hpp"
#include "studio/help/help_window.hpp"
#include "studio/help/page_view.hpp"

namespace gridwright::studio {
namespace {

constexpr int kTreeRole = Qt::UserRole, kTopicRole = Qt::UserRole + 1;
constexpr const char* kMagnification = "help/magnification";

QTreeWidgetItem* make_item(const std::string& title, const std::string& tree, const std::string& topic) {
  auto* item = new QTreeWidgetItem(QStringList{qs(title).simplified()});
  item->setData(0, kTreeRole, qs(tree));
  item->setData(0, kTopicRole, qs(topic));
  item->setToolTip(0, as_tooltip(qs(topic.empty() ? tree : title + "\nTopic name: " + topic)));
  return item;
}

QList<QTreeWidgetItem*> make_items(const std::vector<help::Topic>& topics, const std::string& tree) {
  QList<QTreeWidgetItem*> items;
  for (const help::Topic& topic : topics) {
    items.append(make_item(help::title_of(topic), tree, topic.name));
    items.back()->addChildren(make_items(topic.topics, tree));
  }
  return items;
}

}  // namespace

HelpWindow::HelpWindow() {
  setWindowTitle("Gridwright Help");
  setAccessibleName("Help");
  set_help_topic(this, "help");
  auto* splitter = new QSplitter;
  splitter->setChildrenCollapsible(false);
  splitter->setHandleWidth(1);
  splitter->addWidget(make_sidebar());
  splitter->addWidget(make_reader());
  splitter->setStretchFactor(1, 1);
  splitter->setSizes({290, 790});
  boxed(hbox({splitter}), {}, this);
  resize(1080, 680);
  add_shortcuts();
  reload();
  update_controls();
  page_->setFocus();
}

QWidget* HelpWindow::make_sidebar() {
  query_ = make_line("Search help", "Search");
  query_->setClearButtonEnabled(true);
  if (auto* clear = query_->findChild<QToolButton*>()) clear->setAccessibleName("Clear the search");
  query_->installEventFilter(this);
  connect(query_, &QLineEdit::textChanged, this, &HelpWindow::search);

  topics_ = named("Topics", new QTreeWidget);
  topics_->setHeaderHidden(true);
  topics_->setIndentation(16);
  topics_->setUniformRowHeights(true);
  connect(topics_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
    if (item) go(spot_of(*item));
  });
  connect(topics_, &QTreeWidget::itemActivated, this, [this] { attempt(this, [this] { open_if_foreign(); }); });

  hits_ = named("Search results", new QListWidget);
  hits_->setItemDelegate(new DescribedItems(2, hits_));
  hits_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  hits_->setVerticalScrollMode(QListWidget::ScrollPerPixel);
  no_hits_ = add_table_note(hits_);
  hits_->hide();
  connect(hits_, &QListWidget::currentRowChanged, this, &HelpWindow::show_hit);
  connect(hits_, &QListWidget::itemActivated, this, [this] { page_->setFocus(); });

  add_ = make_button("Add &Topic…", [this] { add_topic(); });
  change_ = make_icon_button("Change", Icon::Pencil, [this] { change_topic(); });
  up_ = make_icon_button("Move up", Icon::Up, [this] { move_topic(-1); });
  down_ = make_icon_button("Move down", Icon::Down, [this] { move_topic(1); });
  edit_bar_ = boxed(hbox(
      {add_, grow(), change_, up_, down_, make_icon_button("Remove", Icon::Delete, [this] { remove_topic(); })}, 2));
  QPushButton *fresh = make_button("&New Tree…", [this] { new_tree(); }),
              *old = make_button("&Add Tree…", [this] { add_tree(); });
  fresh->setToolTip("Start a help tree of your own, such as a house style");
  old->setToolTip("Show a help tree that you already have");
  return boxed(vbox({query_, grow(topics_), grow(hits_), edit_bar_, hbox({fresh, old})}, 8), {10, 10, 10, 10});
}

QWidget* HelpWindow::make_reader() {
  auto* banner = new QFrame;
  set_look(banner, Look::Banner);
  banner->setMinimumHeight(46);
  back_ = make_icon_button("Back", Icon::Previous, [this] { step(-1); });
  forward_ = make_icon_button("Forward", Icon::Next, [this] { step(1); });
  trail_ = make_line_label({}, Look::Muted, true);
  keep_ = make_button("&Keep This Tree", [this] { keep_tree(std::string(visitor_)); });
  write_ = make_button("&Edit Page…", [this] { write_page(); });
  launch_ = make_button("&Open in Its Program", [this] { open_in_program(here()); });
  boxed(hbox({back_, forward_, grow(trail_), keep_, write_, launch_}, 6), {12, 6, 12, 6}, banner);
  page_ = new PageView;
  page_->set_magnification(QSettings().value(kMagnification).toInt());
  connect(page_, &PageView::anchorClicked, this, [this](const QUrl& address) {
    attempt(this, [&] { follow(address.toString(QUrl::FullyEncoded).toStdString()); });
  });
  return boxed(vbox({banner, grow(page_)}, 0));
}

void HelpWindow::add_shortcuts() {
  const auto on = [this](const QKeySequence& keys, const std::function<void()>& action) {
    connect(new QShortcut(keys, this), &QShortcut::activated, this, action);
  };
  const auto magnify = [this](int steps) {
    page_->set_magnification(steps);
    QSettings().setValue(kMagnification, page_->magnification());
  };
  on(Qt::CTRL | Qt::Key_F, [this] {
    query_->setFocus();
    query_->selectAll();
  });
  on(Qt::ALT | Qt::Key_Left, [this] { step(-1); });
  on(Qt::ALT | Qt::Key_Right, [this] { step(1); });
  on(Qt::Key_Escape, [this] { query_->clear(); });
  on(Qt::CTRL | Qt::Key_W, [this] { close(); });
  for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Equal}) {
    on(Qt::CTRL | key, [this, magnify] { magnify(page_->magnification() + 1); });
  }
  on(Qt::CTRL | Qt::Key_Minus, [this, magnify] { magnify(page_->magnification() - 1); });
  on(Qt::CTRL | Qt::Key_0, [magnify] { magnify(0); });
}

HelpWindow::Spot HelpWindow::spot_of(const QTreeWidgetItem& item) {
  return {item.data(0, kTreeRole).toString().toStdString(), item.data(0, kTopicRole).toString().toStdString()};
}

void HelpWindow::list_topics() {
  const QSignalBlocker quiet(topics_);
  topics_->clear();
  topics_->addTopLevelItems(make_items(shelf_.handbooks[0].tree().topics, ""));
  // Opened out, the manual would push the user's own trees out of sight.
  if (shelf_.handbooks.size() == 1 && shelf_.failures.empty()) topics_->expandToDepth(0);
  for (const help::Handbook& handbook : std::span(shelf_.handbooks).subspan(1)) {
    QTreeWidgetItem* root = make_item(handbook.title(), handbook.path(), "");
    root->setIcon(0, icon(Icon::Book));
    root->addChildren(make_items(handbook.tree().topics, handbook.path()));
    topics_->addTopLevelItem(root);
    root->setExpanded(true);
  }
  for (const Diagnostic& failure : shelf_.failures) {
    const std::string& path = failure.location.file;
    QTreeWidgetItem* root = make_item(file_name(path).toStdString(), path, "");
    root->setIcon(0, icon(Icon::Warning));
    topics_->addTopLevelItem(root);
  }
}

void HelpWindow::update_controls() {
  const QSignalBlocker quiet(topics_);
  QStringList trail;
  for (QTreeWidgetItemIterator at(topics_); *at; ++at) {
    const Spot spot = spot_of(**at);
    if (spot.tree != here().tree || spot.topic != here().topic) continue;
    topics_->setCurrentItem(*at);
    topics_->scrollToItem(*at);
    (*at)->setExpanded(true);
    for (const QTreeWidgetItem* item = *at; item; item = item->parent()) trail.prepend(item->text(0));
  }
  if (!here().file.empty()) trail.append(qs(here().file));
  trail_->setText(trail.join("  ›  "));
  back_->setEnabled(now_ > 0);
  forward_->setEnabled(now_ + 1 < history_.size());

  const help::Handbook* handbook = handbook_of(here());
  const std::optional<help::Placed> placed = topic_of(here());
  const std::string file = file_of(here());
  const bool own = !here().tree.empty();
  keep_->setVisible(own && here().tree == visitor_);
  write_->setVisible(own && handbook && help::page_type(file) != help::PageType::Other);
  launch_->setVisible(own && handbook && handbook->has(file));
  edit_bar_->setVisible(own && hits_->isHidden());
  add_->setEnabled(handbook != nullptr);
  change_->setEnabled(handbook != nullptr);
  const std::size_t siblings = !placed ? 0 : (placed->parent ? placed->parent->topics : handbook->tree().topics).size();
  up_->setEnabled(placed && placed->position > 0);
  down_->setEnabled(placed && placed->position + 1 < siblings);
}

}  // namespace gridwright::studio
