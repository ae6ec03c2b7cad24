#include "studio/publish/book_contents.hpp"

#include <QFileInfo>
#include <QListWidget>
#include <QMimeData>
#include <utility>

#include "studio/core/dialogs.hpp"

namespace gridwright::studio {
namespace {

/// Empty for a heading.
std::string path_of(const QListWidgetItem* item) { return item->data(Qt::UserRole).toByteArray().toStdString(); }

}  // namespace

BookContents::BookContents(Application& app, const std::vector<BookInput>& inputs, Listener listener)
    : list_(named("Puzzles in the book", new QListWidget)), listener_(std::move(listener)) {
  setAcceptDrops(true);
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
  connect(list_, &QListWidget::itemActivated, this, [&app](const QListWidgetItem* item) {
    if (QFileInfo(qs(path_of(item))).isFile()) app.open(path_of(item));
  });

  const auto add_files = [this] {
    ask_open_files(this, "Add Puzzles", "All files (*)",
                   [this](const std::vector<std::string>& paths) { add_paths(paths); });
  };
  const auto add_folder = [this] {
    ask_folder(this, "Add a Folder of Puzzles", [this](const std::string& path) { add_paths({path}); });
  };
  const auto tool = [this](const QString& name, Icon picture, const char* keys, const Action& run) {
    QToolButton* button = make_icon_button(name, picture, run);
    button->setToolTip(name + " (" + keys + ")");
    list_->addAction(name, QKeySequence(keys), this, run)->setShortcutContext(Qt::WidgetShortcut);
    return button;
  };
  const auto move = [this](int by) {
    if (move_current_item(list_, by)) listener_.changed();
  };
  QLayout* adders = hbox({make_button("Add Puzzles…", add_files), make_button("Add Folder…", add_folder),
                          make_button("Add Section…", [this] { add_heading(); })});
  QLayout* tools = hbox({grow(make_label("Drag to reorder, or drop files here.", Look::Muted)),
                         tool("Move up", Icon::Up, "Alt+Up", [move] { move(-1); }),
                         tool("Move down", Icon::Down, "Alt+Down", [move] { move(1); }),
                         tool("Remove from the book", Icon::Delete, "Del", [this] { remove_selected(); })});
  boxed(vbox({adders, grow(list_), tools}), {0, 10, 0, 0}, this);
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
  event->setDropAction(Qt::CopyAction);
  event->accept();
  add_paths(local_files(*event->mimeData()));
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

void BookContents::remove_selected() {
  qDeleteAll(list_->selectedItems());
  list_->setCurrentRow(list_->currentRow(), QItemSelectionModel::ClearAndSelect);
  listener_.changed();
}

}  // namespace gridwright::studio
