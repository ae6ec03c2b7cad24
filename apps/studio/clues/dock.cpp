#include "studio/clues/dock.hpp"

#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

#include "base/strings.hpp"
#include "edit/clue_edits.hpp"
#include "studio/clues/line_list.hpp"
#include "studio/clues/list_dialogs.hpp"
#include "studio/core/settings_form.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/core/worker.hpp"

namespace gridwright::studio {
namespace {

constexpr const char* kAllClued = "Every entry has a clue.";

bool wants_clue(const ClueRow& row) { return !row.stub && row.text.empty(); }

QToolButton* make_tool(Icon picture) {
  auto* button = new QToolButton;
  button->setIcon(icon(picture));
  button->setFocusPolicy(Qt::TabFocus);
  return button;
}

Line line_for(const ClueRow& row, const ClueChoice& choice) {
  const Document& document = choice.session().document();
  Line line{.label = qs(row.label), .text = row.text, .note = qs(row.answer).replace('?', u'·')};
  line.faint = row.stub || row.done;
  line.struck = row.done && std::holds_alternative<WordSearch>(document.puzzle.rules);
  // The isolates keep the lengths together, whichever way the clue is read.
  const bool isolated = document.puzzle.language.direction == ReadingDirection::RightToLeft;
  if (!row.text.empty() && !row.enumeration.empty()) {
    line.text.append(isolated ? " \u2067(" + row.enumeration + ")\u2069" : " (" + row.enumeration + ")");
  }
  if (choice.session().is_solving()) return line;
  if (!row.written_for.empty()) line.flag = "This clue was written for " + qs(row.written_for);
  if (const Clue* former = wants_clue(row) ? choice.former_clue(row.entry) : nullptr) {
    line.flag = "The answer has changed, and the clue for " + qs(former->answer) + " is now pending";
  }
  if (!line.flag.isEmpty()) line.icon = Icon::Warning;
  return line;
}

int find_row(const ClueSection& section, Chosen wanted) {
  const auto is_it = [&](const ClueRow& row) { return Chosen{row.entry, row.clue} == wanted; };
  auto found = std::ranges::find_if(section.rows, is_it);
  // A later part of a split answer may have no row of its own.
  if (found == section.rows.end() && wanted.clue != ClueId{}) {
    found =
        std::ranges::find_if(section.rows, [&](const ClueRow& row) { return row.clue == wanted.clue && !row.stub; });
  }
  return wanted == Chosen{} || found == section.rows.end() ? -1 : static_cast<int>(found - section.rows.begin());
}

}  // namespace

/// A list under a heading that folds it away.
class ClueDock::ListBox : public QWidget {
 public:
  ListBox() {
    title->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    title->setIconSize({12, 12});
    set_look(title, Look::Heading);
    count->setWordWrap(false);
    auto* heading = new QHBoxLayout;
    heading->addWidget(title);
    heading->addStretch();
    heading->addWidget(count);
    heading->addWidget(action);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(list, 1);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list->setContextMenuPolicy(Qt::CustomContextMenu);
  }

  /// Returns its share of the room.
  int fit(const ClueSection& section) {
    const bool open = !folded && (!section.rows.empty() || section.role != ListRole::Pending);
    const int rows = std::clamp(static_cast<int>(section.rows.size()), 2, section.role == ListRole::Pending ? 7 : 12);
    list->setVisible(open);
    list->setMinimumHeight(2 * (fontMetrics().height() + 7));
    title->setIcon(icon(open ? Icon::Down : Icon::Next));
    title->setAccessibleName((folded ? "Show " : "Hide ") + qs(section.title));
    return open ? rows : 0;
  }

  QToolButton *title = make_tool(Icon::Down), *action = make_tool(Icon::More);
  QLabel* count = make_label({}, Look::Muted);
  LineList* list = new LineList({});
  bool folded = false;
};

ClueDock::ClueDock(ClueChoice& choice)
    : choice_(choice),
      boxes_layout_(new QVBoxLayout),
      editor_(new ClueEditor(choice, [this](Onward way) { go(way); })),
      instructions_(make_label({})),
      hint_(make_label({})),
      nothing_(make_label({}, Look::Muted)),
      refresh_(new Refresh(this, [this] { show_lists(); })) {
  setAccessibleName("Clue lists");
  set_help_topic(this, "studio-clues");
  instructions_->setAccessibleName("Instructions for the solver");
  instructions_->setMargin(4);
  nothing_->setAlignment(Qt::AlignCenter);
  nothing_->setMargin(20);
  auto* lists = new QWidget;
  auto* lists_layout = new QVBoxLayout(lists);
  lists_layout->setContentsMargins(8, 0, 8, 4);
  lists_layout->setSpacing(2);
  lists_layout->addWidget(instructions_);
  lists_layout->addWidget(nothing_, 1);
  lists_layout->addLayout(boxes_layout_, 1);
  lists_layout->addWidget(make_solvers_strip());
  boxes_layout_->addStretch(0);

  auto* splitter = new QSplitter(Qt::Vertical);
  splitter->setChildrenCollapsible(false);
  splitter->addWidget(scrolling(lists));
  splitter->addWidget(editor_);
  splitter->setSizes({570, 430});
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(splitter);
  connect(&choice.session(), &Session::cursor_changed, this, [this] { unplaced_ = {}; });
  choice.watch(this, [this, solving = choice.session().is_solving()]() mutable {
    refresh_->request();
    // The answers must not be seen for even a moment.
    if (std::exchange(solving, choice_.session().is_solving()) != choice_.session().is_solving()) refresh_->flush();
  });
  editor_->setVisible(!choice.session().is_solving() && takes_clues(choice.session().puzzle()));
}

QWidget* ClueDock::make_solvers_strip() {
  hint_->setAccessibleName("The hint");
  hint_->hide();
  hint_button_ = new QPushButton("Show hint");
  hint_button_->hide();
  alternative_ = new QCheckBox("Alternative clues");
  alternative_->hide();
  connect(hint_button_, &QPushButton::clicked, this, [this] {
    hinted_ = unplaced_ != ClueId{} ? unplaced_ : choice_.chosen().clue;
    show_solvers_strip();
    choice_.bench().focus_grid();
  });
  connect(alternative_, &QCheckBox::toggled, this, [this] {
    revision_.reset();
    refresh_->request();
  });
  auto* strip = new QWidget;
  auto* layout = new QHBoxLayout(strip);
  layout->setContentsMargins({});
  layout->addWidget(alternative_);
  layout->addWidget(hint_, 1);
  layout->addWidget(hint_button_, 0, Qt::AlignRight);
  return strip;
}

void ClueDock::add_box() {
  const std::size_t at = boxes_.size();
  ListBox* box = boxes_.emplace_back(new ListBox);
  boxes_layout_->insertWidget(static_cast<int>(at), box);
  QWidget* before = at == 0 ? boxes_layout_->parentWidget()->parentWidget()->parentWidget() : boxes_[at - 1]->list;
  for (QWidget* part : std::initializer_list<QWidget*>{box->title, box->action, box->list}) {
    setTabOrder(std::exchange(before, part), part);
  }
  const auto choose = [this, at](int index) {
    const ClueRow& row = sections_[at].rows[static_cast<std::size_t>(index)];
    const Chosen wanted{row.entry, row.clue};
    choice_.choose(wanted);
    unplaced_ = choice_.session().is_solving() && wanted.entry == EntryId{} ? wanted.clue : ClueId{};
  };
  box->list->chosen = choose;
  box->list->clicked_row = [this](int) {
    if (choice_.session().is_solving()) choice_.bench().focus_grid();
  };
  box->list->taken = [this, at, choose](int index) {
    choose(index);
    if (choice_.session().is_solving() || editor_->isHidden()) return choice_.bench().focus_grid();
    sections_[at].role == ListRole::Pending ? choice_.place() : editor_->focus_field();
  };
  box->list->deleted = [this, choose](int index) {
    choose(index);
    choice_.remove();
  };
  connect(box->list, &QWidget::customContextMenuRequested, this,
          [this, box](const QPoint& point) { show_menu(box->list->viewport()->mapToGlobal(point)); });
  connect(box->title, &QToolButton::clicked, this, [this, box, at] {
    box->folded = !box->folded;
    boxes_layout_->setStretchFactor(box, box->fit(sections_[at]));
  });
  connect(box->action, &QToolButton::clicked, this, [this, at] {
    const ClueSection& section = sections_[at];
    section.role == ListRole::Pending ? add_pending(choice_) : edit_list(choice_.bench(), section.role, section.list);
  });
}

void ClueDock::show_lists() {
  const Session& session = choice_.session();
  if (std::exchange(revision_, session.revision()) == session.revision()) return show_choice();
  const Puzzle& puzzle = session.puzzle();
  const bool solving = session.is_solving(), clued = takes_clues(puzzle);
  sections_ = solving ? solvers_sections(session.document(), alternative_->isChecked()) : setters_sections(puzzle);
  while (boxes_.size() < sections_.size()) add_box();
  for (std::size_t at = 0; at < boxes_.size(); ++at) {
    ListBox& box = *boxes_[at];
    box.setVisible(at < sections_.size());
    if (at >= sections_.size()) {
      box.list->set_lines({});
      continue;
    }
    const ClueSection& section = sections_[at];
    const bool pending = section.role == ListRole::Pending;
    std::vector<Line> lines;
    lines.reserve(section.rows.size());
    for (const ClueRow& row : section.rows) {
      lines.push_back(line_for(row, choice_));
      if (pending && session.document().settings.editing.drag_words) lines.back().dragged = row.clue;
    }
    const QString title = qs(section.title);
    const auto total = std::ranges::count(section.rows, false, &ClueRow::stub);
    const auto blank = std::ranges::count_if(section.rows, wants_clue);
    const bool counts_blanks = !pending && clued && blank > 0 && !std::holds_alternative<WordSearch>(puzzle.rules);
    box.title->setText(as_caption(fontMetrics().elidedText(title, Qt::ElideRight, 170)));
    box.count->setText(solving || total == 0 ? ""
                       : counts_blanks       ? QString("%1 of %2 clued").arg(total - blank).arg(total)
                                             : QString::number(total));
    box.action->setVisible(!solving);
    box.action->setIcon(icon(pending ? Icon::Add : Icon::More));
    box.action->setAccessibleName(pending ? "Add a pending clue" : "Title and order of " + title);
    box.action->setToolTip(as_tooltip(box.action->accessibleName()));
    box.list->setAccessibleName(title);
    box.list->setLayoutDirection(puzzle.language.direction == ReadingDirection::RightToLeft ? Qt::RightToLeft
                                                                                            : Qt::LeftToRight);
    box.list->set_placeholder(section.rows.empty() && !pending ? "Move clues here with Clues ▸ Move to List." : "");
    box.list->set_lines(std::move(lines));
    boxes_layout_->setStretchFactor(&box, box.fit(section));
  }
  nothing_->setText(clued ? "This puzzle has no clues." : "This kind of puzzle has no clues.");
  nothing_->setVisible(sections_.empty());
  instructions_->setText(qs(puzzle.metadata.instructions.trimmed().plain()));
  instructions_->setVisible(solving && !instructions_->text().isEmpty());
  alternative_->setVisible(solving && std::ranges::any_of(puzzle.clue_lists, [](const ClueList& list) {
                             const auto has_one = [](const Clue& clue) { return !clue.alternative.empty(); };
                             return list.role != ListRole::Pending && std::ranges::any_of(list.clues, has_one);
                           }));
  editor_->setVisible(!solving && clued);
  show_choice();
}

void ClueDock::show_choice() {
  const Session& session = choice_.session();
  const Document& document = session.document();
  const Chosen now = session.is_solving() && unplaced_ != ClueId{} ? Chosen{{}, unplaced_} : choice_.chosen();
  const Entry* other = now.entry == EntryId{} ? nullptr : current_entry(document, turn(document, session.cursor()));
  Chosen crossing;
  if (other && other->id != now.entry) {
    const Clue* clue = clue_of(document.puzzle, other->id);
    crossing = {other->id, clue ? clue->id : ClueId{}};
  }
  // Which word a square belongs to is for a word search's solver to find out.
  const bool secret =
      session.is_solving() && now.entry != EntryId{} && std::holds_alternative<WordSearch>(document.puzzle.rules);
  for (std::size_t at = 0; at < sections_.size(); ++at) {
    boxes_[at]->list->mark(secret ? -1 : find_row(sections_[at], now), secret ? -1 : find_row(sections_[at], crossing));
  }
  // Whoever sends the focus to the dock lands on the chosen clue.
  const auto shown = std::span(boxes_).first(sections_.size());
  const auto marked = std::ranges::find_if(shown, [](const ListBox* box) { return box->list->selected_row() >= 0; });
  QWidget* landing = shown.empty() ? nullptr : (marked == shown.end() ? shown[0] : *marked)->list;
  if (focusProxy() != landing && !(focusProxy() && focusProxy()->hasFocus())) setFocusProxy(landing);
  show_solvers_strip();
}

void ClueDock::show_solvers_strip() {
  const Puzzle& puzzle = choice_.session().puzzle();
  const bool by_square = unplaced_ == ClueId{} && !std::holds_alternative<WordSearch>(puzzle.rules);
  const Clue* clue = by_square ? choice_.clue() : find_clue(puzzle, unplaced_);
  const bool has_hint = choice_.session().is_solving() && clue && !clue->hint.empty();
  const bool shown = has_hint && hinted_ == clue->id;
  hint_->setText(shown ? "Hint: " + qs(clue->hint.plain()) : "");
  hint_->setAccessibleDescription(hint_->text());
  hint_->setVisible(shown);
  hint_button_->setVisible(has_hint && !shown);
}

void ClueDock::show_menu(const QPoint& at) {
  if (choice_.session().is_solving()) return;
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  menu->addActions(clue_actions);
  menu->popup(at);
}

void ClueDock::focus_editor(ClueField field) {
  refresh_->flush();
  if (!editor_->isHidden()) editor_->focus_field(field);
}

void ClueDock::focus_pending() {
  refresh_->flush();
  if (sections_.empty() || sections_.back().role != ListRole::Pending) return;
  if (sections_.back().rows.empty()) return choice_.session().say("There are no pending clues.");
  ListBox& box = *boxes_[sections_.size() - 1];
  if (box.folded) box.title->click();
  box.list->setFocus();
  if (box.list->selected_row() < 0) box.list->setCurrentIndex(box.list->model()->index(0, 0));
}

void ClueDock::go(Onward way) {
  refresh_->flush();
  const Chosen now = choice_.chosen();
  const bool pending = choice_.is_pending();
  std::vector<const ClueRow*> rows;
  for (const ClueSection& section : sections_) {
    if ((section.role == ListRole::Pending) != pending) continue;
    for (const ClueRow& row : section.rows) {
      if (!row.stub) rows.push_back(&row);
    }
  }
  if (way == Onward::Previous) std::ranges::reverse(rows);
  const auto here = std::ranges::find_if(
      rows, [&](const ClueRow* row) { return now.clue != ClueId{} ? row->clue == now.clue : row->entry == now.entry; });
  if (way == Onward::Next && !pending && here != rows.end() && *here == rows.back()) {
    const auto left = std::ranges::count_if(rows, [](const ClueRow* row) { return wants_clue(*row); });
    const std::string lacking = counted(static_cast<std::size_t>(left), "entry", "entries");
    choice_.session().say(left == 0 ? kAllClued : "Back at the start, with " + qs(lacking) + " still to clue.");
  }
  if (here != rows.end()) std::ranges::rotate(rows, here + 1);
  const auto next =
      std::ranges::find_if(rows, [&](const ClueRow* row) { return way != Onward::Unclued || wants_clue(*row); });
  if (next == rows.end()) return choice_.session().say(kAllClued);
  choice_.choose({(*next)->entry, (*next)->clue});
  editor_->focus_field();
}

}  // namespace gridwright::studio
