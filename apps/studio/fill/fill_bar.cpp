#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include "base/strings.hpp"
#include "studio/core/buttons.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/fill/views.hpp"
#include "studio/words/tables.hpp"

namespace gridwright::studio {
namespace {

using Stage = Filler::Stage;

QString describe(const FillQuality& quality) {
  QString text = QString("Lowest score %1, average %2").arg(quality.lowest).arg(quality.mean, 0, 'f', 1);
  if (quality.preferred > 0)
    text += ", with " + count_of(static_cast<std::size_t>(quality.preferred), "pending answer");
  if (!quality.missing_letters.empty()) text += "; lacks " + qs(join(quality.missing_letters, " "));
  return quality.distinct_stems ? text : text + "; repeats a stem";
}

QString status_of(const Filler& filler) {
  const QString quality = filler.fill() ? describe(filler.fill()->quality) : "A candidate is on show in its place";
  const SearchProgress progress = filler.progress();
  const auto [place, count] = filler.place();
  switch (filler.stage()) {
    case Stage::Idle:
      return "A fill is shown in grey until you accept it, and never changes your letters.";
    case Stage::Waiting:
    case Stage::Searching:
      if (filler.is_watched()) return filler.is_held() ? "Paused after a step." : "Searching, step by step…";
      if (progress.entries == 0) return "Searching…";
      return QString("Searching… %1 of %2 entries.\nYou can go on editing.")
          .arg(progress.entries_filled)
          .arg(progress.entries);
    case Stage::Improving:
      return "Improving…\n" + quality;
    case Stage::Proposed:
      return (count > 1 ? QString("Fill %1 of %2\n").arg(place).arg(count) : "Ready to accept\n") + quality;
    case Stage::Diagnosing:
      return "There is no fill.\nLooking for the reason…";
    case Stage::Failed:
      break;
  }
  return filler.diagnosis() ? "There is no fill.\nAn edit starts a new search." : "The grid could not be filled.";
}

}  // namespace

QWidget* make_fill_bar(Workbench& bench, Filler& filler) {
  auto* bar = new QWidget;
  auto* buttons = new QHBoxLayout;
  const auto add = [&](const QString& text, const QString& name, const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    button->setAccessibleName(name);
    buttons->addWidget(button);
    QObject::connect(button, &QPushButton::clicked, bar, action);
    return button;
  };
  // These buttons vanish, and the focus would go to whatever came next.
  const auto then_grid = [&bench](const std::function<void()>& action) {
    return [&bench, action] {
      bench.focus_grid();
      action();
    };
  };
  Session& session = bench.session();
  QPushButton* all = add("Fill grid", "Fill grid", then_grid([&filler] { filler.start({}); }));
  QPushButton* part = add("Fill selection", "Fill selection", then_grid([&] { filler.start(session.selection()); }));
  QPushButton* accept = add("Accept", "Accept fill", then_grid([&filler] { filler.accept(); }));
  QPushButton* hold = add("Pause", "Pause the search", [&filler] { filler.hold(!filler.is_held()); });
  QPushButton* step = add("Step", "Next step", [&filler] { filler.step(); });
  QPushButton* another = add("Another", "Try another fill", then_grid([&filler] { filler.try_another(); }));
  QPushButton* stop = add("Stop", "Stop filling", then_grid([&filler] { filler.stop(); }));
  QPushButton* reject = add("Reject", "Reject fill", then_grid([&filler] { filler.reject(); }));
  set_look(all, Look::Primary);
  set_look(accept, Look::Primary);
  hold->setCheckable(true);
  part->setToolTip("Drag over some squares, or use Shift and the arrow keys");

  QLabel* status = make_label({}, Look::Muted);
  status->setAccessibleName("Fill status");
  status->setAlignment(Qt::AlignTop);
  status->setMinimumHeight(2 * status->fontMetrics().lineSpacing() + 2);
  auto* line = new QHBoxLayout;
  line->setSpacing(0);
  line->addWidget(status, 1);
  const auto add_arrow = [&](Icon picture, const QString& name, int by) {
    QToolButton* arrow = make_icon_button(name, picture, [&filler, by] { filler.turn(by); });
    line->addWidget(arrow);
    return arrow;
  };
  QToolButton* earlier = add_arrow(Icon::Previous, "Earlier fill", -1);
  QToolButton* later = add_arrow(Icon::Next, "Later fill", 1);
  auto* layout = new QVBoxLayout(bar);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addLayout(buttons);
  layout->addLayout(line);

  const auto update = [=, &filler, &session] {
    const Stage stage = filler.stage();
    const bool idle = stage == Stage::Idle, watched = filler.is_watched();
    const bool offers = !idle && !watched && stage != Stage::Failed && stage != Stage::Diagnosing;
    const auto [place, count] = filler.place();
    const bool turns = stage == Stage::Proposed && count > 1;
    const std::pair<QWidget*, bool> wanted[] = {{all, idle},
                                                {part, idle},
                                                {accept, offers},
                                                {another, offers},
                                                {hold, watched},
                                                {step, watched},
                                                {stop, filler.is_running()},
                                                {reject, !idle && !filler.is_running()},
                                                {earlier, turns},
                                                {later, turns}};
    // Hiding first keeps the panel from widening for a moment.
    for (const auto& [widget, shown] : wanted) {
      if (!shown) widget->hide();
    }
    for (const auto& [widget, shown] : wanted) {
      if (shown) widget->show();
    }
    part->setEnabled(!session.selection().empty());
    accept->setEnabled(filler.fill() != nullptr);
    another->setEnabled(filler.fill() != nullptr);
    hold->setChecked(filler.is_held());
    earlier->setEnabled(place > 1);
    later->setEnabled(place < count);
    reject->setText(stage == Stage::Failed ? "Close" : "Reject");
    status->setText(status_of(filler));
    status->setAccessibleDescription(status->text());
  };
  filler.on_change(update);
  QObject::connect(&session, &Session::selection_changed, bar, update);
  update();
  return bar;
}

}  // namespace gridwright::studio
