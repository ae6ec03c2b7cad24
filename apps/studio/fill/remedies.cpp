#include <QScrollArea>

#include "model/clue_index.hpp"
#include "studio/fill/views.hpp"

namespace gridwright::studio {
namespace {

constexpr std::size_t kMostEntries = 24;

/// A button whose text wraps, as a remedy's must in a narrow panel.
class WrappedButton : public QPushButton {
 public:
  explicit WrappedButton(const QString& text) {
    setAccessibleName(text);
    QLabel* label = make_label(text);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    boxed(vbox({label}), {10, 6, 10, 6}, this);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
  }
  QSize sizeHint() const override { return layout()->minimumSize(); }
  QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

class Explanation : public QWidget {
 public:
  explicit Explanation(Workbench& bench) : bench_(bench), layout_(new QVBoxLayout(this)) {
    ProposedFill& filler = bench.session().fill();
    layout_->setContentsMargins(0, 8, 4, 0);
    if (!filler.failure().empty()) layout_->addWidget(named("Reason", make_label(qs(filler.failure()))));
    if (const std::optional<Diagnosis>& diagnosis = filler.diagnosis()) {
      add_heading(diagnosis->remedies.empty() ? "No single small change gives a fill" : "Each of these gives a fill");
      for (std::size_t index = 0; index < diagnosis->remedies.size(); ++index)
        add_button(as_sentence(qs(diagnosis->remedies[index].description)), [&filler, index] { filler.apply(index); });
      if (diagnosis->remedies.empty())
        layout_->addWidget(
            make_label("Change a word or a block among the shaded squares, or use a larger list.", Look::Muted));
      if (filler.minds_the_rest()) {
        add_heading("The trouble may be outside the selection");
        add_button("Fill the selection, whatever becomes of the rest", [&filler] { filler.ignore_the_rest(); });
      }
      add_entries(diagnosis->entries.size() == 1 ? "No word fits" : "These can’t all be filled", diagnosis->entries);
      add_entries("A fill would repeat", diagnosis->repeated);
    } else if (filler.stage() == ProposedFill::Stage::Failed) {
      add_button("Choose word lists…", [&bench] { choose_lists(bench); });
      add_button("Change the fill settings…", [&bench] { edit_fill_settings(bench); });
    }
    layout_->addStretch();
  }

 private:
  void add_heading(const QString& text) {
    if (layout_->count() > 0) layout_->addSpacing(8);
    layout_->addWidget(make_label(text, Look::Heading));
  }

  void add_button(const QString& text, const std::function<void()>& action) {
    auto* button = new WrappedButton(text);
    layout_->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, action] {
      bench_.focus_grid();
      action();
    });
  }

  void add_entries(const QString& heading, const std::vector<EntryId>& ids) {
    if (ids.empty()) return;
    add_heading(heading);
    Session& session = bench_.session();
    const ClueIndex index(session.puzzle());
    QStringList lines;
    for (const EntryId id : std::span(ids).first(std::min(ids.size(), kMostEntries))) {
      const Entry* entry = index.entry(id);
      if (!entry) continue;
      lines.append(QString("<tr><td><a href='%1' style='text-decoration: none'>%2</a>&emsp;</td><td>%3</td></tr>")
                       .arg(QString::number(static_cast<int>(id)), as_sentence(qs(index.name(*entry))).toHtmlEscaped(),
                            qs(solution_of(session.puzzle(), entry->cells, "·")).toHtmlEscaped()));
    }
    auto* list = new QLabel("<table cellpadding='1'>" + lines.join("") + "</table>");
    list->setWordWrap(true);
    list->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    layout_->addWidget(named(heading, list));
    if (ids.size() > kMostEntries)
      layout_->addWidget(make_label(QString("and %1 more").arg(ids.size() - kMostEntries), Look::Muted));
    connect(list, &QLabel::linkActivated, this, [&session](const QString& link) {
      const EntryId id{link.toInt()};
      if (find_entry(session.puzzle(), id)) session.move_cursor(select_entry(session.document(), id));
    });
  }

  Workbench& bench_;
  QVBoxLayout* layout_;
};

}  // namespace

QWidget* make_remedies(Workbench& bench) {
  auto* area = static_cast<QScrollArea*>(scrolling(new QWidget));
  follow(bench.session(), kFill, area,
         [area, &bench, &filler = bench.session().fill(), shown = ProposedFill::Stage::Idle]() mutable {
           if (std::exchange(shown, filler.stage()) == filler.stage()) return;
           // One of its own buttons may have caused this.
           if (QWidget* old = area->takeWidget()) old->deleteLater();
           if (shown == ProposedFill::Stage::Failed || shown == ProposedFill::Stage::Diagnosing)
             area->setWidget(new Explanation(bench));
         });
  return area;
}

}  // namespace gridwright::studio
