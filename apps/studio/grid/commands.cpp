#include "studio/grid/commands.hpp"

#include <QActionGroup>
#include <QMenu>
#include <algorithm>

#include "edit/clipping.hpp"
#include "edit/clue_edits.hpp"
#include "edit/clue_squares.hpp"
#include "edit/grid_edits.hpp"
#include "edit/pending.hpp"
#include "edit/properties.hpp"
#include "model/clue_filing.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/text.hpp"
#include "studio/grid/grid_widget.hpp"
#include "studio/grid/look.hpp"
#include "studio/grid/moves.hpp"

namespace gridwright::studio {
namespace {

constexpr double kZoomStep = 1.25;
constexpr const char* kShade = "#D9D9D9";

/// Its key works only while the grid has the focus, since lists and fields have uses of their own for it.
QAction* for_grid(GridWidget& grid, QAction* action) {
  action->setShortcutContext(Qt::WidgetShortcut);
  grid.addAction(action);
  return action;
}

Command making(int group, const QString& text, const QKeySequence& keys = {}, bool in_grid_menu = false) {
  return {.menu = Menu::Grid,
          .group = group,
          .text = text,
          .keys = keys,
          .when = When::Creating,
          .in_grid_menu = in_grid_menu};
}

/// Makes the chosen squares of this kind, or letter squares if they all are already.
void toggle_kind(Session& session, const std::string& name, CellKind kind) {
  const std::vector<Pos> squares = session.chosen_squares();
  session.edit(name, [&](Document& document) {
    const bool all = std::ranges::all_of(squares, [&](Pos pos) { return document.puzzle.grid[pos].kind == kind; });
    if (kind == CellKind::Clue && !all) {
      for (const Pos pos : squares) make_clue_square(document.puzzle, pos);
      return;
    }
    set_kind(document.puzzle, squares, all ? CellKind::Letter : kind,
             kind == CellKind::Clue ? Symmetry::None : document.settings.editing.symmetry);
  });
}

void toggle_bars(Session& session, Side side) {
  const std::vector<Pos> squares = session.chosen_squares();
  session.edit("Bar", [&](Document& document) {
    const bool all = std::ranges::all_of(squares, [&](Pos pos) { return has_bar(document.puzzle.grid, pos, side); });
    set_bars(document.puzzle, squares, side, !all, document.settings.editing.symmetry);
  });
}

/// Gives the chosen squares a property, or takes it away if they all have it.
void toggle_property(Session& session, const std::string& name, std::string_view key, const SettingValue& on,
                     const SettingValue& off) {
  const Property& property = property_named(key);
  const std::vector<Pos> squares = session.chosen_squares();
  session.edit(name, [&](Document& document) {
    const auto has = [&](Pos pos) {
      const SettingValue value = property.get({document.puzzle, pos});
      return value != off && value != SettingValue("none");
    };
    const bool all = std::ranges::all_of(squares, has);
    for (const Pos pos : squares) set_property(property, {document.puzzle, pos}, all ? off : on);
  });
}

void merge_squares(Session& session) {
  const std::vector<Pos> squares = session.chosen_squares();
  const auto [left, right] = std::ranges::minmax(squares, {}, &Pos::col);
  const Pos corner{squares[0].row, left.col};
  const Span span{squares.back().row - corner.row + 1, right.col - corner.col + 1};
  if (span == Span{} && session.puzzle().grid[corner].span == span)
    return session.say("Select the squares to merge first");
  session.select({});
  session.edit(span == Span{} ? "Split squares" : "Merge squares", [&](Document& document, Cursor& cursor) {
    set_span(document.puzzle, corner, span);
    cursor.pos = corner;
  });
}

void ask_answer(Workbench& bench) {
  Session& session = bench.session();
  const Entry* entry = current_entry(session.document(), session.cursor());
  if (!entry) return session.say("The cursor is not on an entry");
  const Clue* clue = clue_of(session.puzzle(), entry->id);
  const Clue whole = clue ? *clue : Clue{.entries = {entry->id}};
  ask_text(bench.frame(), entry_name(session.puzzle(), *entry),
           "Answer, as it is written: Big Ben, or [STAR]DOM for a rebus", qs(pending_answer(session.puzzle(), whole)),
           [&session, entries = whole.entries](const QString& answer) {
             session.edit_or_throw("Enter answer", [&](Document& document, Cursor&) {
               enter_answer(document, entries, answer.toStdString());
             });
           });
}

void add_editing(Workbench& bench, GridWidget& grid) {
  Session& session = bench.session();
  const auto add = [&](const QString& text, const QKeySequence& keys, bool in_grid_menu, std::function<void()> run) {
    const Command command{.menu = Menu::Edit, .group = 20, .text = text, .keys = keys, .in_grid_menu = in_grid_menu};
    for_grid(grid, bench.add_command(command, std::move(run)));
  };
  add("Cut", QKeySequence::Cut, true, [&session] {
    copy_to_clipboard(session);
    clear_squares(session, chosen_or_entry(session));
  });
  add("Copy", QKeySequence::Copy, true, [&session] { copy_to_clipboard(session); });
  add("Paste", QKeySequence::Paste, true, [&session] { paste_from_clipboard(session); });
  add("Select All", QKeySequence::SelectAll, false, [&session] {
    session.select(squares_between({}, {session.puzzle().grid.height() - 1, session.puzzle().grid.width() - 1}));
  });
  add("Select Entry", QKeySequence("Ctrl+Shift+A"), false, [&session] {
    if (const Entry* entry = current_entry(session.document(), session.cursor())) session.select(entry->cells);
  });
  const Command clear{
      .menu = Menu::Edit, .group = 20, .text = "Clear Entry or Selection", .keys = QKeySequence("Ctrl+Delete")};
  for_grid(grid, bench.add_command(clear, [&session] { clear_squares(session, chosen_or_entry(session)); }));
  for_grid(grid, bench.add_command(
                     {.menu = Menu::Edit, .group = 30, .text = "Rebus…", .keys = Qt::Key_Insert, .in_grid_menu = true},
                     [&grid] { grid.start_rebus(); }));
  bench.add_command({.menu = Menu::Edit, .group = 30, .text = "Enter Answer…", .when = When::Creating},
                    [&bench] { ask_answer(bench); });
  bench.add_command({.menu = Menu::Edit, .group = 80, .text = "Grid Preferences…"},
                    [&bench] { show_preferences(bench); });
}

void add_squares(Workbench& bench, GridWidget& grid) {
  Session& session = bench.session();
  const auto add = [&](const Command& command, std::function<void()> run) {
    for_grid(grid, bench.add_command(command, std::move(run)));
  };
  add(making(20, "Block", Qt::Key_Period, true), [&session] { toggle_kind(session, "Block", CellKind::Block); });
  add(making(20, "Void", Qt::Key_Minus), [&session] { toggle_kind(session, "Void", CellKind::Void); });
  add(making(20, "Clue Square", Qt::Key_Greater), [&session] { toggle_kind(session, "Clue square", CellKind::Clue); });
  add(making(20, "Letter Square"), [&session] { toggle_kind(session, "Letter square", CellKind::Letter); });
  add(making(20, "Bar After", Qt::Key_Bar, true), [&session] { toggle_bars(session, Side::Right); });
  add(making(20, "Bar Below", Qt::Key_Underscore, true), [&session] { toggle_bars(session, Side::Bottom); });
  add(making(30, "Circle", Qt::Key_At, true),
      [&session] { toggle_property(session, "Circle", "shape", "circle", {}); });
  add(making(30, "Shade", Qt::Key_Percent, true),
      [&session] { toggle_property(session, "Shade", "fill", kShade, {}); });
  add(making(30, "Give Letter Away", Qt::Key_Exclam),
      [&session] { toggle_property(session, "Given letter", "given", true, false); });
  add(making(30, "Arrows…"), [&bench] { show_arrows(bench); });
  add(making(30, "Merge or Split Squares"), [&session] { merge_squares(session); });
  bench.add_command(making(40, "Remove Entry"), [&session] {
    const Entry* entry = current_entry(session.document(), session.cursor());
    if (!entry) return session.say("The cursor is not on an entry");
    session.edit("Remove entry", [id = entry->id](Document& document) { remove_entry(document.puzzle, id); });
  });
}

void add_tool(Workbench& bench, const Command& command, Tool tool) {
  Hands& hands = Hands::of(bench.session());
  add_switch(
      bench, command, [&hands, tool] { return hands.now().tool == tool; },
      [&bench, &hands, tool](bool on) {
        hands.take(on ? tool : Tool::Letters);
        bench.session().select({});
        bench.focus_grid();
      });
}

void add_symmetry(Workbench& bench) {
  // In the order of Symmetry.
  static constexpr std::pair<const char*, bool> kChoices[] = {
      {"None", false},           {"Half Turn", false},    {"Quarter Turn", true}, {"Left and Right", false},
      {"Top and Bottom", false}, {"Both Mirrors", false}, {"Diagonal", true},     {"Other Diagonal", true},
      {"Both Diagonals", true},  {"All Eight Ways", true}};
  Session& session = bench.session();
  QMenu* menu = bench.add_submenu({Menu::Grid, 10, "Symmetry", {}, When::Creating, Icon::Symmetry, "Symmetry"});
  auto* group = new QActionGroup(menu);
  for (int i = 0; i < std::ssize(kChoices); ++i) {
    const auto symmetry = static_cast<Symmetry>(i);
    QAction* action = group->addAction(menu->addAction(kChoices[i].first, menu, [&session, symmetry] {
      session.edit("Change symmetry", [&](Document& document) { document.settings.editing.symmetry = symmetry; });
    }));
    action->setCheckable(true);
    keep_current(session, action, [&session, action, symmetry, needs_square = kChoices[i].second] {
      action->setChecked(session.document().settings.editing.symmetry == symmetry);
      action->setEnabled(!needs_square || session.puzzle().grid.width() == session.puzzle().grid.height());
    });
  }
}

void add_zooming(Workbench& bench, GridWidget& grid) {
  Session& session = bench.session();
  QAction* in = bench.add_command({Menu::View, 20, "Zoom In", QKeySequence("Ctrl++"), When::Always, Icon::ZoomIn},
                                  [&] { grid.zoom_to(session.view().zoom * kZoomStep); });
  in->setShortcuts({in->shortcut(), QKeySequence("Ctrl+=")});
  bench.add_command({Menu::View, 20, "Zoom Out", QKeySequence("Ctrl+-"), When::Always, Icon::ZoomOut},
                    [&] { grid.zoom_to(session.view().zoom / kZoomStep); });
  bench.add_command({Menu::View, 20, "Fit to Window", QKeySequence("Ctrl+0")}, [&] { grid.zoom_to(1); });
  bench.add_command({Menu::View, 20, "Actual Size"}, [&] { grid.zoom_squares_to(session.puzzle().theme.cell_pixels); });
}

}  // namespace

void keep_current(Session& session, QObject* owner, const std::function<void()>& follow) {
  QObject::connect(&session, &Session::document_changed, owner, follow);
  QObject::connect(&session, &Session::cursor_changed, owner, follow);
  QObject::connect(&Hands::of(session), &Hands::changed, owner, follow);
  follow();
}

QAction* add_switch(Workbench& bench, const Command& command, const std::function<bool()>& is_on,
                    const std::function<void(bool)>& turn) {
  QAction* action = bench.add_command(command, [is_on, turn] { turn(!is_on()); });
  action->setCheckable(true);
  const auto follow = [action, is_on] { action->setChecked(is_on()); };
  QObject::connect(action, &QAction::triggered, action, follow);
  keep_current(bench.session(), action, follow);
  return action;
}

void add_grid_commands(Workbench& bench, GridWidget& grid) {
  add_editing(bench, grid);
  add_tool(bench, {Menu::Grid, 10, "Draw Blocks", {}, When::Creating, Icon::Block, "Blocks"}, Tool::Blocks);
  add_tool(bench, {Menu::Grid, 10, "Draw Bars", {}, When::Creating, Icon::Bar, "Bars"}, Tool::Bars);
  add_symmetry(bench);
  add_tool(bench, making(40, "Draw an Entry"), Tool::Path);
  add_squares(bench, grid);
  add_shape_commands(bench);
  add_zooming(bench, grid);
}

}  // namespace gridwright::studio
