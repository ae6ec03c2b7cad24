#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>
#include <QTableView>

#include "base/interruption.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/fill/views.hpp"
#include "studio/words/tables.hpp"

namespace gridwright::studio {
namespace {

bool is_banned(const GridWord& word) { return word.listed && word.listed->marks.status == WordStatus::Excluded; }

QString summary_of(const std::vector<GridWord>& words) {
  if (words.empty()) return "Finished words are listed here, the weakest first.";
  std::size_t scored = 0;
  double total = 0;
  for (const GridWord& word : words) {
    scored += word.listed.has_value();
    total += word.listed ? word.listed->marks.score : 0;
  }
  QString text = count_of(words.size(), "word");
  if (scored > 0) text += QString(" · average %1").arg(total / static_cast<double>(scored), 0, 'f', 1);
  return scored < words.size() ? text + QString(" · %1 in no list").arg(words.size() - scored) : text;
}

}  // namespace

class GridWords::Model : public WordTableModel {
 public:
  explicit Model(QObject* parent)
      : WordTableModel({{"Word"}, {"Entry", "100 Across"}, {"Score", "Banned", true}}, parent) {}

  const GridWord& at(const QModelIndex& index) const { return words_[static_cast<std::size_t>(index.row())]; }
  void show(std::vector<GridWord> words) {
    beginResetModel();
    words_ = std::move(words);
    endResetModel();
  }

 protected:
  std::size_t size() const override { return words_.size(); }
  QVariant cell(std::size_t row, int column, int role) const override {
    const GridWord& word = words_[row];
    if (role == Qt::ForegroundRole && column > 0)
      return column == 1 ? hue(Hue::Muted) : is_banned(word) ? hue(Hue::Danger) : QVariant();
    if (role != Qt::DisplayRole) return {};
    if (column < 2) return qs(column == 0 ? word.answer : word.name);
    return is_banned(word) ? "Banned" : word.listed ? QString::number(word.listed->marks.score) : "–";
  }

 private:
  std::vector<GridWord> words_;
};

GridWords::GridWords(Session& session, FillInputs& inputs, Filler& filler, WordMarker& marker)
    : model_(new Model(this)), table_(make_word_table(model_, "Words in the grid")) {
  QLabel* summary = make_label({}, Look::Muted);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 8, 0, 0);
  layout->addWidget(table_, 1);
  layout->addWidget(summary);
  setFocusProxy(table_);

  const auto show = [this, summary](std::vector<GridWord> words) {
    const int row = table_->currentIndex().row(), scrolled = table_->verticalScrollBar()->value();
    summary->setText(summary_of(words));
    model_->show(std::move(words));
    table_->doItemsLayout();
    table_->selectionModel()->setCurrentIndex(model_->index(row, 0), QItemSelectionModel::NoUpdate);
    table_->verticalScrollBar()->setValue(scrolled);
  };
  auto* refresh = new Refresh(this, [this, show, &inputs, &filler] {
    if (!inputs.lists()) return;
    worker_.run(
        [document = inputs.document(), lists = inputs.lists(), letters = filler.letters()](const Job& job) {
          const Interruptible scope(job.stop);
          return words_in_grid(document->puzzle, letters, lists->stack);
        },
        show, nullptr);
  });
  inputs.on_change([refresh] { refresh->request(); });
  filler.on_change([refresh] { refresh->request(); });

  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this, &session](const QItemSelection& rows) {
            if (rows.isEmpty()) return;
            const EntryId id = model_->at(rows.first().topLeft()).entry;
            if (find_entry(session.puzzle(), id)) session.move_cursor(select_entry(session.document(), id));
          });
  connect(table_, &QTableView::doubleClicked, this,
          [this, &marker](const QModelIndex& index) { marker.ask_score(model_->at(index).answer); });
  table_->setContextMenuPolicy(Qt::CustomContextMenu);
  connect(table_, &QWidget::customContextMenuRequested, this, [this, &marker](const QPoint& at) {
    const QModelIndex index = table_->currentIndex();
    if (index.isValid()) marker.offer(model_->at(index).answer, table_->viewport()->mapToGlobal(at));
  });
}

std::optional<std::string> GridWords::focused_word() const {
  const QModelIndex index = table_->currentIndex();
  if (window()->focusWidget() != table_ || !index.isValid()) return std::nullopt;
  return model_->at(index).answer;
}

}  // namespace gridwright::studio
