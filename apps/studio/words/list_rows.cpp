#include "studio/words/list_rows.hpp"

#include <QHeaderView>
#include <QRegularExpression>
#include <algorithm>

#include "studio/core/tables.hpp"
#include "words/pattern.hpp"

namespace gridwright::studio {
namespace {

using Change = ListDocument::Change;

// In the order of the kinds of search.
constexpr const char* kSearchHints[] = {"Letters that the word holds, or C?T*, #@#@#, [A-F]??",
                                        "All of these letters; ? is a blank", "Some of these letters; ? is a blank",
                                        "^(.).*\\1$"};
constexpr int kChoicesRole = Qt::UserRole;

/// "50", "40-60", "50-" or "-30". Leaves an end alone if the text doesn't give it.
void read_range(const QLineEdit& field, int& least, int& most) {
  static const QRegularExpression kRange(R"(^(?:(-?\d{1,7})\s*[-–+]\s*(-?\d{1,7})?|[-–]\s*(\d{1,7})|(\d{1,7}))$)");
  const QString text = field.text().trimmed();
  if (text.isEmpty() || text == "-") return;
  const QRegularExpressionMatch match = kRange.match(text);
  if (!match.hasMatch())
    throw Error(field.accessibleName().toStdString() + " takes a number, or a range such as 5-7, 50- or -30");
  if (match.hasCaptured(1)) least = match.captured(1).toInt();
  for (const int upper : {2, 3}) {
    if (match.hasCaptured(upper)) most = match.captured(upper).toInt();
  }
  if (match.hasCaptured(4)) least = most = match.captured(4).toInt();
}

/// A box of choices for a category or a state, and a score within its limits.
class MarkEditors : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const QStringList choices = index.data(kChoicesRole).toStringList();
    QWidget* editor =
        choices.isEmpty() ? QStyledItemDelegate::createEditor(parent, option, index) : new QComboBox(parent);
    editor->setAccessibleName(index.model()->headerData(index.column(), Qt::Horizontal).toString());
    if (auto* score = qobject_cast<QSpinBox*>(editor)) score->setRange(-kMaxScore, kMaxScore);
    if (auto* box = qobject_cast<QComboBox*>(editor)) {
      box->addItems(choices);
      connect(box, &QComboBox::activated, this,
              [box, self = const_cast<MarkEditors*>(this)] { Q_EMIT self->commitData(box); });
    }
    return editor;
  }
  void setEditorData(QWidget* editor, const QModelIndex& index) const override {
    auto* box = qobject_cast<QComboBox*>(editor);
    box ? box->setCurrentIndex(index.data(Qt::EditRole).toInt()) : QStyledItemDelegate::setEditorData(editor, index);
  }
  void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
    if (auto* box = qobject_cast<QComboBox*>(editor))
      return static_cast<void>(model->setData(index, box->currentIndex()));
    QStyledItemDelegate::setModelData(editor, model, index);
  }
};

}  // namespace

QStringList state_names() { return {"Validated", "Unvalidated", "Excluded"}; }

QStringList category_names(const ListInfo& info) {
  QStringList names;
  for (const std::string& name : info.rating_names) names.append(as_sentence(qs(name)));
  return names;
}

/// Its columns are those of WordColumn.
class ListRows::Model : public TableModel {
 public:
  explicit Model(ListRows* view)
      : TableModel({{"Word"},
                    {"Length", "Length ▲▲", true},
                    {"Score", "-1000000 ▲", true},
                    {"Category", "A longish category"},
                    {"State", "Unvalidated ▲▲"}}),
        view_(*view) {}

  const std::vector<WordId>& rows() const { return rows_; }
  const EditableList* list() const { return list_.get(); }
  void show(std::shared_ptr<const EditableList> list, std::vector<WordId> rows) {
    list_ = std::move(list);
    rows_ = std::move(rows);
    reset_in_place(view_.table_);
  }
  /// The rows stay where they are, as in a spreadsheet, until the next search.
  void show_marks(std::shared_ptr<const EditableList> list) {
    list_ = std::move(list);
    redraw();
  }

  Qt::ItemFlags flags(const QModelIndex& index) const override {
    const bool fixed = static_cast<WordColumn>(index.column()) == WordColumn::Length || !view_.document_.is_ready();
    return TableModel::flags(index) | (fixed ? Qt::NoItemFlags : Qt::ItemIsEditable);
  }

  bool setData(const QModelIndex& index, const QVariant& value, int) override {
    if (!view_.current_ || value == index.data(Qt::EditRole)) return false;
    const WordId id = rows_[static_cast<std::size_t>(index.row())];
    const auto column = static_cast<WordColumn>(index.column());
    if (column == WordColumn::Word)
      return attempt(&view_, [&] { respell(id, value.toString().trimmed().toStdString()); });
    WordMarks marks = list_->marks(id);
    if (column == WordColumn::Score) marks.score = value.toInt();
    if (column == WordColumn::Rating) marks.rating = value.toInt() + 1;
    if (column == WordColumn::Status) marks.status = static_cast<WordStatus>(value.toInt());
    view_.document_.edit("Change Word", Change::Marks,
                         [&](EditableList& list) { list.change({&id, 1}, {marks.score, marks.rating, marks.status}); });
    return true;
  }

 protected:
  std::size_t size() const override { return rows_.size(); }

  QVariant cell(std::size_t row, int at, int role) const override {
    const auto column = static_cast<WordColumn>(at);
    const WordMarks marks = list_->marks(rows_[row]);
    if (role == Qt::ForegroundRole) {
      if (column == WordColumn::Status && marks.status != WordStatus::Validated)
        return hue(marks.status == WordStatus::Excluded ? Hue::Danger : Hue::Warning);
      return WordPolicy().allows(marks, list_->info()) ? QVariant() : hue(Hue::Muted);
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole && role != kChoicesRole) return {};
    if (column == WordColumn::Rating || column == WordColumn::Status) {
      const bool rating = column == WordColumn::Rating;
      const QStringList names = rating ? category_names(list_->info()) : state_names();
      const int chosen = rating ? marks.rating - 1 : static_cast<int>(marks.status);
      return role == kChoicesRole ? QVariant(names) : role == Qt::EditRole ? QVariant(chosen) : names[chosen];
    }
    if (role == kChoicesRole) return {};
    if (column == WordColumn::Score) return role == Qt::EditRole ? QVariant(marks.score) : QString::number(marks.score);
    const ListedWord word = list_->word(rows_[row]);
    return column == WordColumn::Word ? qs(word.spelling) : QString::number(word.length);
  }

 private:
  void respell(WordId id, const std::string& spelling) {
    ListBuilder word(list_->info());
    add_or_throw(word, {}, spelling, list_->marks(id));
    if (list_->find(spelling).value_or(id) != id) throw Error("the list has \"" + spelling + "\" already");
    view_.seek(spelling);
    view_.document_.edit("Respell Word", Change::Words, [&](EditableList& list) {
      list.remove({&id, 1});
      list.add(std::move(word));
    });
  }

  ListRows& view_;
  std::shared_ptr<const EditableList> list_;
  std::vector<WordId> rows_;
};

ListRows::ListRows(ListDocument& document)
    : document_(document), model_(new Model(this)), table_(make_table(model_, "Words")), note_(add_table_note(table_)) {
  table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  table_->setItemDelegate(new MarkEditors(table_));
  table_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                          QAbstractItemView::AnyKeyPressed);
  QHeaderView* header = table_->horizontalHeader();
  header->setSectionsClickable(true);
  header->setSortIndicatorShown(true);
  header->setSortIndicator(0, Qt::AscendingOrder);
  // A click on a heading sorts, and must not select a million rows as well.
  disconnect(header, nullptr, table_, SLOT(selectColumn(int)));
  boxed(vbox({make_search_bar(), grow(table_)}), {10, 10, 10, 6}, this);
  setTabOrder(state_, table_);
  connect(header, &QHeaderView::sortIndicatorChanged, this, &ListRows::search);
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { on_change(); });
}

// An open editor would commit to a model whose owner has gone.
ListRows::~ListRows() {
  current_ = false;
  table_->selectionModel()->disconnect(this);
  delete table_;
}

QLayout* ListRows::make_search_bar() {
  auto* bar = new QHBoxLayout;
  const auto add_box = [&](const QString& name, const QStringList& items) {
    QComboBox* box = make_combo(name, items);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    bar->addWidget(box);
    connect(box, &QComboBox::activated, this, &ListRows::search);
    return box;
  };
  const auto add_field = [&](const QString& name, const QString& hint, const QString& help) {
    QLineEdit* field = make_line(name, hint);
    field->setToolTip(help);
    bar->addWidget(field);
    connect(field, &QLineEdit::textEdited, this, &ListRows::search);
    connect(field, &QLineEdit::returnPressed, table_, qOverload<>(&QWidget::setFocus));
    return field;
  };
  kind_ = add_box("Kind of search", {"Pattern", "Anagram", "Made from", "Expression"});
  text_ = add_field("Search", kSearchHints[0], "In a pattern, ? is any letter, * any run, @ a vowel and # a consonant");
  text_->setClearButtonEnabled(true);
  length_ = add_field("Length", "Length", "7, 5-7 or 12-");
  score_ = add_field("Score range", "Score", "50, 40-60, 50- or -30");
  for (QLineEdit* field : {length_, score_}) field->setFixedWidth(fontMetrics().horizontalAdvance("000-0000") + 12);
  category_ = add_box("Show category", QStringList{"Any category"} + category_names({}));
  state_ = add_box("Show state", QStringList{"Any state"} + state_names());
  connect(kind_, &QComboBox::currentIndexChanged, this,
          [this](int kind) { text_->setPlaceholderText(kSearchHints[kind]); });
  return bar;
}

const std::vector<WordId>& ListRows::shown() const { return model_->rows(); }

// QItemSelectionModel's own answers take time in proportion to the rows.
bool ListRows::has_selection() const { return current_ && !table_->selectionModel()->selection().isEmpty(); }

std::vector<WordId> ListRows::selected() const {
  std::vector<WordId> ids;
  if (!current_) return ids;
  for (const QItemSelectionRange& range : table_->selectionModel()->selection()) {
    if (range.left() == 0) ids.insert(ids.end(), shown().begin() + range.top(), shown().begin() + range.bottom() + 1);
  }
  return ids;
}

QString ListRows::summary() const {
  if (!model_->list()) return {};
  const std::size_t total = model_->list()->size();
  QString text = count_of(total, "word");
  if (shown().size() < total) text.prepend(count_of(shown().size(), "of", "of") + " ");
  std::size_t chosen = 0;
  for (const QItemSelectionRange& range : table_->selectionModel()->selection())
    chosen += static_cast<std::size_t>(range.height());
  return chosen > 1 ? text + " · " + count_of(chosen, "selected", "selected") : text;
}

void ListRows::follow(Change change) {
  if (!document_.list()) return show_or_hide(note_, document_.activity());
  if (change == Change::State) return;
  const QStringList names = category_names(document_.list()->info());
  for (int at = 0; at < kRatings; ++at) category_->setItemText(at + 1, names[at]);
  if (change == Change::Marks && current_) return model_->show_marks(document_.list());
  search();
}

void ListRows::focus_search() {
  text_->setFocus();
  text_->selectAll();
}

void ListRows::select_all() {
  table_->setFocus();
  table_->selectAll();
}

WordQuery ListRows::query() const {
  WordQuery query = WordQuery::everything();
  std::string* const fields[] = {&query.pattern, &query.anagram, &query.sub_anagram, &query.regex};
  *fields[kind_->currentIndex()] = text_->text().trimmed().toStdString();
  if (!query.pattern.empty()) query.pattern = anywhere_unless_wild(query.pattern);
  read_range(*length_, query.min_length, query.max_length);
  read_range(*score_, query.min_score, query.max_score);
  if (category_->currentIndex() > 0) query.ratings = {category_->currentIndex()};
  if (state_->currentIndex() > 0) query.statuses = {static_cast<WordStatus>(state_->currentIndex() - 1)};
  return query;
}

void ListRows::search() {
  if (!document_.list()) return;
  current_ = false;
  const auto refuse = [this](const Error& error) {
    sought_.clear();
    take({});
    show_or_hide(note_, as_sentence(error));
  };
  try {
    const QHeaderView* header = table_->horizontalHeader();
    worker_.run(
        [list = document_.list(), query = query(), order = static_cast<WordColumn>(header->sortIndicatorSection()),
         falling = header->sortIndicatorOrder() == Qt::DescendingOrder] { return list->search(query, order, falling); },
        [this](std::vector<WordId> rows) { take(std::move(rows)); }, refuse);
  } catch (const Error& error) {
    worker_.cancel();
    refuse(error);
  }
  on_change();
}

void ListRows::take(std::vector<WordId> rows) {
  const std::shared_ptr<const EditableList> list = document_.list();
  const bool edited = list.get() != model_->list();
  const QModelIndex old = table_->currentIndex();
  int row = edited ? std::min(old.row(), static_cast<int>(rows.size()) - 1) : -1;
  const int column = std::max(old.column(), 0);
  if (const std::optional<WordId> id = sought_.empty() ? std::nullopt : list->find(sought_)) {
    const auto found = std::find(rows.data(), rows.data() + rows.size(), *id);
    if (found == rows.data() + rows.size()) return clear_filters();
    row = static_cast<int>(found - rows.data());
  }
  sought_.clear();
  model_->show(list, std::move(rows));
  current_ = true;
  if (!edited) table_->scrollToTop();
  if (row >= 0) table_->setCurrentIndex(model_->index(row, column));
  show_or_hide(note_,
               !shown().empty() ? ""
               : list->size() > 0
                   ? "No word matches."
                   : "This list has no words yet.\nAdd some, or import a list, a dictionary, a text or puzzles.");
  on_change();
}

void ListRows::clear_filters() {
  for (QLineEdit* field : {text_, length_, score_}) field->clear();
  for (QComboBox* box : {category_, state_}) box->setCurrentIndex(0);
  search();
}

}  // namespace gridwright::studio
