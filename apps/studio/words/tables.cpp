#include "studio/words/tables.hpp"

#include <QHeaderView>
#include <QLocale>
#include <QTableView>

namespace gridwright::studio {
namespace {

/// Text that follows a column of numbers is centred, to keep clear of them.
int alignment(const std::vector<Column>& columns, int index) {
  const auto at = static_cast<std::size_t>(index);
  if (columns[at].numeric) return (Qt::AlignVCenter | Qt::AlignRight).toInt();
  return (Qt::AlignVCenter | (at > 0 && columns[at - 1].numeric ? Qt::AlignHCenter : Qt::AlignLeft)).toInt();
}

}  // namespace

int WordTableModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant WordTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) return {};
  const Column& column = columns_[static_cast<std::size_t>(section)];
  if (role == Qt::DisplayRole) return column.title;
  if (role == Qt::ToolTipRole && !column.help.isEmpty()) return column.help;
  return role == Qt::TextAlignmentRole ? alignment(columns_, section) : QVariant();
}

QVariant WordTableModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid() || index.row() >= rowCount()) return {};
  if (role == Qt::TextAlignmentRole) return alignment(columns_, index.column());
  return cell(static_cast<std::size_t>(index.row()), index.column(), role);
}

void WordTableModel::redraw() {
  if (size() > 0) Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

QTableView* make_word_table(WordTableModel* model, const QString& name) {
  auto* table = new QTableView;
  table->setAccessibleName(name);
  table->setModel(model);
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

QString count_of(std::size_t count, const char* noun, const char* plural) {
  const QString nouns = count == 1 ? QString(noun) : plural ? QString(plural) : QString(noun) + "s";
  return QLocale(QLocale::English).toString(static_cast<qulonglong>(count)) + " " + nouns;
}

}  // namespace gridwright::studio
