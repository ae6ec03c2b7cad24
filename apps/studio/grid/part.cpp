#include "studio/grid/part.hpp"

#include <QLabel>

#include "base/strings.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/core/worker.hpp"
#include "studio/grid/commands.hpp"
#include "studio/grid/grid_widget.hpp"
#include "studio/grid/look.hpp"

namespace gridwright::studio {
namespace {

QString advice_for(const Handling& handling) {
  if (handling.placement)
    return "Drag the picture or its corners. Arrows move it, with Shift they resize it, and Esc lets go.";
  constexpr const char* kAdvice[] = {
      "", "Click or drag to add and remove blocks. Esc ends it.",
      "Click near an edge to add or remove a bar. Esc ends it.",
      "Click the entry's squares in order, or press Space on each. Enter adds it; Esc gives up."};
  return kAdvice[static_cast<int>(handling.tool)];
}

QString whereabouts(const Session& session) {
  QStringList parts;
  if (session.selection().size() > 1) {
    parts << qs(counted(session.selection().size(), "square")) + " selected";
  } else if (const Entry* entry = current_entry(session.document(), session.cursor())) {
    parts << entry_name(session.puzzle(), *entry) + ", " + qs(counted(entry->cells.size(), "letter"));
  }
  parts << as_sentence(qs(to_string(session.cursor().pos)));
  return parts.join("  ·  ");
}

/// It floats over the margin, since a strip that came and went would move the squares under the pointer.
void add_advice(Session& session, GridWidget& grid) {
  QLabel* advice = make_label({}, Look::Muted);
  advice->setParent(&grid);
  advice->setAttribute(Qt::WA_TransparentForMouseEvents);
  advice->setAutoFillBackground(true);
  advice->setWordWrap(false);
  advice->setContentsMargins(8, 0, 8, 1);
  advice->hide();
  const Hands& hands = Hands::of(session);
  QObject::connect(&hands, &Hands::changed, advice, [advice, &hands] {
    advice->setText(advice_for(hands.now()));
    advice->adjustSize();
    advice->setVisible(!advice->text().isEmpty());
  });
}

}  // namespace

void add_grid(Workbench& bench) {
  Session& session = bench.session();
  auto* grid = new GridWidget(session, [&bench](QMenu& menu) { bench.fill_grid_menu(menu); });
  keep_current(session, grid,
               [grid, &session] { set_help_topic(grid, session.is_solving() ? "studio-solving" : "studio-grid"); });
  bench.set_centre(grid);
  add_advice(session, *grid);
  add_grid_commands(bench, *grid);
  add_square_panel(bench);
  add_picture_panel(bench);

  QLabel* place = make_label({}, Look::Muted);
  place->setWordWrap(false);
  bench.add_status(place);
  auto* later = new Refresh(place, [place, &session] { place->setText(whereabouts(session)); });
  keep_current(session, later, [later] { later->request(); });
  QObject::connect(&session, &Session::selection_changed, later, &Refresh::request);
}

}  // namespace gridwright::studio
