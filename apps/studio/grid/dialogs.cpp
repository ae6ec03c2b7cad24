#include "studio/core/dialogs.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <algorithm>

#include "base/limits.hpp"
#include "edit/reshape.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/grid/commands.hpp"
#include "studio/grid/handling.hpp"

namespace gridwright::studio {
namespace {

template <typename Widget>
Widget* add_field(QFormLayout* form, const QString& label) {
  auto* widget = new Widget;
  widget->setAccessibleName(label);
  form->addRow(label, widget);
  return widget;
}

/// A free-form grid grows by more empty space, and any other by squares.
CellKind usual_fill(const Puzzle& puzzle) {
  const auto voids = std::ranges::count(puzzle.grid, CellKind::Void, &Cell::kind);
  return voids * 4 > puzzle.grid.width() * puzzle.grid.height() ? CellKind::Void : CellKind::Letter;
}

void show_resize(Workbench& bench) {
  Session& session = bench.session();
  auto* dialog = new Dialog(bench.frame(), "Resize the Grid");
  auto* form = new QFormLayout;
  auto* width = add_field<QSpinBox>(form, "Width");
  auto* height = add_field<QSpinBox>(form, "Height");
  auto* fill = add_field<QComboBox>(form, "New squares");
  for (QSpinBox* box : {width, height}) box->setRange(1, kMaxGridSide);
  width->setValue(session.puzzle().grid.width());
  height->setValue(session.puzzle().grid.height());
  fill->addItems({"Letter squares", "Blocks", "Voids"});
  fill->setCurrentIndex(static_cast<int>(usual_fill(session.puzzle())));
  dialog->body()->addLayout(form);
  dialog->body()->addWidget(make_label(
      "The last rows and columns are added or cut. Clues that lose their squares wait in Pending.", Look::Muted));
  dialog->add_accept("Resize", [=, &session] {
    session.edit_or_throw("Resize", [&](Document& document, Cursor&) {
      resize_grid(document, width->value(), height->value(), static_cast<CellKind>(fill->currentIndex()));
    });
  });
  dialog->add_reject();
  width->setFocus();
  width->selectAll();
  dialog->open();
}

void add_line_commands(Session& session, QMenu* menu, Axis axis) {
  const bool rows = axis == Axis::Across;
  const auto line_of = [rows](Pos pos) { return rows ? pos.row : pos.col; };
  for (const int after : {0, 1}) {
    const QString text = rows ? (after ? "Insert Row Below" : "Insert Row Above")
                              : (after ? "Insert Column After" : "Insert Column Before");
    menu->addAction(text, menu, [=, &session] {
      session.select({});
      session.edit(rows ? "Insert row" : "Insert column", [&](Document& document, Cursor& cursor) {
        insert_line(document, axis, line_of(cursor.pos) + after, usual_fill(document.puzzle));
      });
    });
  }
  menu->addAction(rows ? "Delete Row" : "Delete Column", menu, [=, &session] {
    const auto [first, last] = std::ranges::minmax(session.chosen_squares(), {}, line_of);
    session.select({});
    session.edit(rows ? "Delete row" : "Delete column",
                 [&, from = line_of(first), to = line_of(last)](Document& document) {
                   for (int line = to; line >= from; --line) delete_line(document, axis, line);
                 });
  });
  menu->addSeparator();
}

/// Sides and directions are stored in reading order, but named as they are seen.
QStringList mirrored_if(bool mirrored, QStringList names) {
  if (mirrored) std::reverse(names.begin() + 1, names.end());
  return names;
}

/// Changes take effect at once, so that the grid behind shows them.
class ArrowsDialog : public Dialog {
 public:
  explicit ArrowsDialog(Workbench& bench)
      : Dialog(bench.frame(), "Arrows"),
        session_(bench.session()),
        pos_(session_.cursor().pos),
        list_(new QListWidget),
        fields_(new QWidget) {
    const bool mirrored = is_right_to_left(session_.puzzle());
    body()->addWidget(
        make_label("The arrows in " + qs(to_string(pos_)) +
                       ". An arrow is drawn in the first square of its answer, or where the answer turns.",
                   Look::Muted));
    list_->setAccessibleName("Arrows");
    list_->setFixedHeight(96);
    body()->addWidget(list_);
    body()->addWidget(fields_);
    auto* form = new QFormLayout(fields_);
    form->setContentsMargins(0, 4, 0, 0);
    from_ = add_field<QComboBox>(form, "Comes from");
    from_->addItems(mirrored_if(
        mirrored, {"Top", "Top right", "Right", "Bottom right", "Bottom", "Bottom left", "Left", "Top left"}));
    to_ = add_field<QComboBox>(form, "Points");
    to_->addItems(mirrored_if(
        mirrored, {"Up", "Up and right", "Right", "Down and right", "Down", "Down and left", "Left", "Up and left"}));
    offset_ = add_field<QDoubleSpinBox>(form, "Place along the side");
    offset_->setRange(0, 1);
    offset_->setSingleStep(0.05);
    continues_ = new QCheckBox("Continues a word");
    hidden_ = new QCheckBox("Hidden");
    for (QCheckBox* box : {continues_, hidden_}) {
      box->setAccessibleName(box->text());
      form->addRow(QString(), box);
      connect(box, &QCheckBox::toggled, this, &ArrowsDialog::store);
    }
    for (QComboBox* box : {from_, to_}) connect(box, &QComboBox::currentIndexChanged, this, &ArrowsDialog::store);
    connect(offset_, &QDoubleSpinBox::valueChanged, this, &ArrowsDialog::store);
    connect(list_, &QListWidget::currentRowChanged, this, &ArrowsDialog::present);
    add_action("Add Arrow", [this] {
      change([](std::vector<Arrow>& arrows) { arrows.emplace_back(); });
      present(list_->count());
    });
    remove_ = add_action("Remove Arrow", [this] {
      change([&](std::vector<Arrow>& arrows) { arrows.erase(arrows.begin() + list_->currentRow()); });
      present(0);
    });
    add_accept("Done", nullptr);
    present(0);
  }

 private:
  void change(const std::function<void(std::vector<Arrow>&)>& edit) {
    session_.edit("Change arrows", [&](Document& document) { edit(document.puzzle.grid[pos_].arrows); }, "arrows");
  }

  void store() {
    if (presenting_) return;
    change([&](std::vector<Arrow>& arrows) {
      Arrow& arrow = arrows[static_cast<std::size_t>(list_->currentRow())];
      arrow = {static_cast<Direction>(from_->currentIndex()),
               offset_->value(),
               static_cast<Direction>(to_->currentIndex()),
               continues_->isChecked(),
               hidden_->isChecked(),
               arrow.extras};
    });
    present(list_->currentRow());
  }

  void present(int row) {
    if (std::exchange(presenting_, true)) return;
    const std::vector<Arrow>& arrows = session_.puzzle().grid[pos_].arrows;
    while (list_->count() > std::ssize(arrows)) delete list_->takeItem(0);
    for (int i = 0; i < std::ssize(arrows); ++i) {
      if (i == list_->count()) list_->addItem(QString());
      list_->item(i)->setText(QString("From the %1, pointing %2")
                                  .arg(from_->itemText(static_cast<int>(arrows[i].from)).toLower(),
                                       to_->itemText(static_cast<int>(arrows[i].to)).toLower()));
    }
    fields_->setEnabled(!arrows.empty());
    remove_->setEnabled(!arrows.empty());
    if (!arrows.empty()) {
      list_->setCurrentRow(std::clamp(row, 0, list_->count() - 1));
      const Arrow& arrow = arrows[static_cast<std::size_t>(list_->currentRow())];
      from_->setCurrentIndex(static_cast<int>(arrow.from));
      to_->setCurrentIndex(static_cast<int>(arrow.to));
      if (offset_->value() != arrow.offset) offset_->setValue(arrow.offset);
      continues_->setChecked(arrow.continues_word);
      hidden_->setChecked(arrow.hidden);
    }
    presenting_ = false;
  }

  Session& session_;
  Pos pos_;
  QListWidget* list_;
  QWidget* fields_;
  QComboBox *from_, *to_;
  QDoubleSpinBox* offset_;
  QCheckBox *continues_, *hidden_;
  QPushButton* remove_;
  bool presenting_ = false;
};

}  // namespace

void add_shape_commands(Workbench& bench) {
  Session& session = bench.session();
  bench.add_command({Menu::Grid, 50, "Resize…", {}, When::Creating}, [&bench] { show_resize(bench); });
  QMenu* lines = bench.add_submenu(
      {.menu = Menu::Grid, .group = 50, .text = "Rows and Columns", .when = When::Creating, .in_grid_menu = true});
  add_line_commands(session, lines, Axis::Across);
  add_line_commands(session, lines, Axis::Down);
  QMenu* shifts = bench.add_submenu({Menu::Grid, 50, "Shift Everything", {}, When::Creating});
  const std::pair<const char*, Direction> ways[] = {{"Shift Up", Direction::Up},
                                                    {"Shift Down", Direction::Down},
                                                    {"Shift Left", Direction::Left},
                                                    {"Shift Right", Direction::Right}};
  for (const auto& [text, direction] : ways) {
    shifts->addAction(text, shifts, [&session, by = step({}, direction)] {
      session.edit("Shift", [&](Document& document) {
        shift_grid(document, by.row, is_right_to_left(document.puzzle) ? -by.col : by.col, usual_fill(document.puzzle));
      });
    });
  }
}

void show_arrows(Workbench& bench) { (new ArrowsDialog(bench))->open(); }

void show_preferences(Workbench& bench) {
  static constexpr std::pair<Habit, const char*> kHabits[] = {
      {Habit::SkipFilled, "Typing skips squares that have a letter"},
      {Habit::StopAtEnd, "Typing stops at the end of an entry"},
      {Habit::ArrowTurnsFirst, "An arrow across the entry only turns the cursor"},
      {Habit::SkipCompleted, "Tab skips entries that are full"},
      {Habit::SpaceClears, "Space clears a square instead of turning"},
      {Habit::EnterTurns, "Enter turns instead of going to the next entry"},
      {Habit::ShadeUnclued, "Colour the entries that still need a clue"}};
  Session& session = bench.session();
  auto* dialog = new Dialog(bench.frame(), "Grid Preferences");
  set_help_topic(dialog, "studio-grid");
  dialog->body()->addWidget(make_label("These hold in every puzzle.", Look::Muted));
  for (const auto& [habit, text] : kHabits) {
    auto* box = new QCheckBox(text);
    box->setAccessibleName(text);
    box->setChecked(has_habit(habit));
    QObject::connect(box, &QCheckBox::toggled, &session,
                     [&session, habit = habit](bool on) { set_habit(session, habit, on); });
    dialog->body()->addWidget(box);
  }
  dialog->add_accept("Done", nullptr);
  dialog->open();
}

}  // namespace gridwright::studio
