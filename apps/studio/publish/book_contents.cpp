#include "studio/publish/book_contents.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QToolButton>
#include <utility>

#include "studio/core/buttons.hpp"
#include "studio/core/desk.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"

namespace gridwright::studio {
namespace {

/// Empty for a heading.
std::string path_of(const QListWidgetItem* item) { return item->data(Qt::UserRole).toByteArray().toStdString(); }

}  // namespace

BookContents::BookContents(Desk& desk, const std::vector<BookInput>& inputs, Listener listener)
    : list_(new QListWidget), listener_(std::move(listener)) {
  setAcceptDrops(true);
  list_->setAccessibleName("Puzzles in the book");
  list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  list_->setDragDropMode(QAbstractItemView::InternalMove);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list_->setTextElideMode(Qt::ElideMiddle);
  for (const BookInput& input : inputs) {
    if (!input.section.empty()) insert_heading(list_->count(), qs(input.section));
    insert_path(list_->count(), input.path);
  }
  connect(list_->model(), &QAbstractItemModel::rowsMoved, this, listener_.changed);
  connect(list_, &QListWidget::itemChanged, this, listener_.changed);
  connect(list_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
    if (item && !path_of(item).empty()) listener_.chosen(path_of(item));
  });
  connect(list_, &QListWidget::itemActivated, this, [&desk](const QListWidgetItem* item) {
    if (QFileInfo(qs(path_of(item))).isFile()) desk.open(path_of(item));
  });

  auto* adders = new QHBoxLayout;
  adders->addWidget(make_button("Add Puzzles…", [this] {
    ask_open_files(this, "Add Puzzles", "All files (*)",
                   [this](const std::vector<std::string>& paths) { add_paths(paths); });
  }));
  adders->addWidget(make_button("Add Folder…", [this] {
    ask_folder(this, "Add a Folder of Puzzles", [this](const std::string& path) { add_paths({path}); });
  }));
  adders->addWidget(make_button("Add Section…", [this] { add_heading(); }));

  auto* tools = new QHBoxLayout;
  tools->addWidget(make_label("Drag to reorder, or drop files here.", Look::Muted), 1);
  const auto add_tool = [&](const QString& name, Icon picture, const char* keys, const std::function<void()>& run) {
    QToolButton* button = make_icon_button(name, picture, run);
    button->setToolTip(name + " (" + keys + ")");
    tools->addWidget(button);
    list_->addAction(name, QKeySequence(keys), this, run)->setShortcutContext(Qt::WidgetShortcut);
  };
  add_tool("Move up", Icon::Up, "Alt+Up", [this] { move_current(-1); });
  add_tool("Move down", Icon::Down, "Alt+Down", [this] { move_current(1); });
  add_tool("Remove from the book", Icon::Delete, "Del", [this] { remove_selected(); });

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 10, 0, 0);
  layout->addLayout(adders);
  layout->addWidget(list_, 1);
  layout->addLayout(tools);
}

std::vector<BookInput> BookContents::inputs() const {
  std::vector<BookInput> inputs;
  std::string heading;
  bool named = false;
  for (int row = 0; row < list_->count(); ++row) {
    const QListWidgetItem* item = list_->item(row);
    if (path_of(item).empty()) {
      heading = item->text().simplified().toStdString();
      named = named || !heading.empty();
    } else {
      inputs.push_back({path_of(item), std::exchange(heading, {}), named});
    }
  }
  return inputs;
}

void BookContents::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->hasUrls()) event->acceptProposedAction();
}

void BookContents::dropEvent(QDropEvent* event) {
  std::vector<std::string> paths;
  for (const QUrl& url : event->mimeData()->urls()) {
    if (url.isLocalFile()) paths.push_back(url.toLocalFile().toStdString());
  }
  event->setDropAction(Qt::CopyAction);
  event->accept();
  add_paths(paths);
}

void BookContents::insert_path(int row, const std::string& path) {
  QString shown = qs(path);
  while (shown.size() > 1 && shown.endsWith('/')) shown.chop(1);
  const QFileInfo file(shown);
  auto* item = new QListWidgetItem(icon(file.isDir()    ? Icon::Open
                                        : file.exists() ? Icon::Block
                                                        : Icon::Warning),
                                   file.fileName());
  item->setData(Qt::UserRole, QByteArray::fromStdString(path));
  item->setToolTip(as_tooltip(file.absoluteFilePath()));
  list_->insertItem(row, item);
}

void BookContents::insert_heading(int row, const QString& title) {
  auto* item = new QListWidgetItem(title);
  QFont bold = font();
  bold.setWeight(QFont::DemiBold);
  item->setFont(bold);
  item->setFlags(item->flags() | Qt::ItemIsEditable);
  item->setToolTip("A section. F2 renames it.");
  item->setData(Qt::AccessibleDescriptionRole, "Section");
  list_->insertItem(row, item);
}

void BookContents::add_paths(const std::vector<std::string>& paths) {
  if (paths.empty()) return;
  int row = list_->selectedItems().isEmpty() ? list_->count() : list_->currentRow() + 1;
  for (const std::string& path : paths) insert_path(row++, path);
  list_->setCurrentRow(row - 1, QItemSelectionModel::ClearAndSelect);
  listener_.changed();
}

void BookContents::add_heading() {
  ask_text(this, "Add a Section", "Section title", {}, [this](const QString& title) {
    if (title.trimmed().isEmpty()) throw Error("a section needs a title");
    const int row = list_->selectedItems().isEmpty() ? list_->count() : list_->currentRow();
    insert_heading(row, title.simplified());
    list_->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    listener_.changed();
  });
}

void BookContents::move_current(int by) {
  const int from = list_->currentRow(), to = from + by;
  if (from < 0 || to < 0 || to >= list_->count()) return;
  list_->insertItem(to, list_->takeItem(from));
  list_->setCurrentRow(to, QItemSelectionModel::ClearAndSelect);
  listener_.changed();
}

void BookContents::remove_selected() {
  qDeleteAll(list_->selectedItems());
  list_->setCurrentRow(list_->currentRow(), QItemSelectionModel::ClearAndSelect);
  listener_.changed();
}

}  // namespace gridwright::studio
