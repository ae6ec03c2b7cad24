#include "studio/core/tables.hpp"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>

namespace gridwright::studio {
namespace {

/// Text that follows a column of numbers is centred, to keep clear of them.
int alignment(const std::vector<Column>& columns, int index) {
  const auto at = static_cast<std::size_t>(index);
  if (columns[at].numeric) return (Qt::AlignVCenter | Qt::AlignRight).toInt();
  return (Qt::AlignVCenter | (at > 0 && columns[at - 1].numeric ? Qt::AlignHCenter : Qt::AlignLeft)).toInt();
}

}  // namespace

int TableModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) return {};
  const Column& column = columns_[static_cast<std::size_t>(section)];
  if (role == Qt::DisplayRole) return column.title;
  if (role == Qt::ToolTipRole && !column.help.isEmpty()) return column.help;
  return role == Qt::TextAlignmentRole ? alignment(columns_, section) : QVariant();
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid() || index.row() >= rowCount()) return {};
  if (role == Qt::TextAlignmentRole) return alignment(columns_, index.column());
  return cell(static_cast<std::size_t>(index.row()), index.column(), role);
}

void TableModel::redraw() {
  if (size() > 0) Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void TableModel::reset() {
  beginResetModel();
  endResetModel();
}

void reset_in_place(QTableView* table) {
  const int scrolled = table->verticalScrollBar()->value();
  static_cast<TableModel*>(table->model())->reset();
  table->doItemsLayout();
  table->verticalScrollBar()->setValue(scrolled);
}

QTableView* make_table(TableModel* model, const QString& name) {
  auto* table = named(name, new QTableView);
  table->setModel(model);
  model->setParent(table);
  table->setSelectionBehavior(QAbstractItemView::SelectRows);
  table->setSelectionMode(QAbstractItemView::SingleSelection);
  table->setTabKeyNavigation(false);
  table->setShowGrid(false);
  table->setWordWrap(false);
  table->setAlternatingRowColors(true);
  const QFontMetrics metrics = table->fontMetrics();
  table->verticalHeader()->hide();
  table->verticalHeader()->setMinimumSectionSize(metrics.height());
  table->verticalHeader()->setDefaultSectionSize(metrics.height() + 7);
  QHeaderView* header = table->horizontalHeader();
  header->setHighlightSections(false);
  header->setSectionsClickable(false);
  // A header that shares the table's selection looks at every selected row each time that it is painted.
  header->setSelectionModel(new QItemSelectionModel(model, header));
  for (int at = 0; at < model->columnCount(); ++at) {
    const QString& widest = model->columns()[static_cast<std::size_t>(at)].widest;
    header->setSectionResizeMode(at, widest.isEmpty() ? QHeaderView::Stretch : QHeaderView::Fixed);
    if (!widest.isEmpty()) header->resizeSection(at, metrics.horizontalAdvance(widest) + 14);
  }
  return table;
}

QLabel* add_table_note(QAbstractItemView* table) {
  QLabel* note = named("Note", make_label({}, Look::Muted));
  note->setAlignment(Qt::AlignCenter);
  note->setAttribute(Qt::WA_TransparentForMouseEvents);
  boxed(vbox({note}), {9, 9, 9, 9}, table->viewport());
  return note;
}

QSize DescribedItems::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const {
  return {1, (lines_ + 1) * option.fontMetrics.lineSpacing() + 14};
}

void DescribedItems::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
  painter->save();
  painter->setRenderHint(QPainter::Antialiasing);
  painter->setPen(Qt::NoPen);
  painter->setBrush(option.palette.highlight());
  if (option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus | QStyle::State_Selected))
    painter->drawRoundedRect(option.rect, 5, 5);
  const QRect room = option.rect.adjusted(8, 7, -8, -7);
  const QString description = index.data(Qt::AccessibleDescriptionRole).toString();
  painter->setPen(hue(Hue::Muted));
  painter->drawText(room.adjusted(0, option.fontMetrics.lineSpacing(), 0, 0), Qt::TextWordWrap,
                    lines_ > 1 ? description : option.fontMetrics.elidedText(description, Qt::ElideLeft, room.width()));
  QFont bold = option.font;
  bold.setWeight(QFont::DemiBold);
  painter->setFont(bold);
  painter->setPen(option.palette.text().color());
  painter->drawText(room, Qt::TextSingleLine,
                    QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideMiddle, room.width()));
  painter->restore();
}

}  // namespace gridwright::studio
