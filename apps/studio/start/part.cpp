#include "studio/start/part.hpp"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <algorithm>

#include "studio/core/buttons.hpp"
#include "studio/core/desk.hpp"
#include "studio/core/theme.hpp"
#include "studio/publish/book_window.hpp"
#include "studio/start/card.hpp"
#include "studio/start/maker_page.hpp"
#include "studio/start/shelves.hpp"

namespace gridwright::studio {
namespace {

struct Offer {
  Kind kind;
  const char *name, *subtitle, *heading, *sketch;
};

constexpr Offer kOffers[] = {
    {Kind::American, "American", "Every letter crosses", "American crossword", "...#..puzzle..#...#....#"},
    {Kind::British, "British", "A lattice, for quick and cryptic clues", "British crossword",
     "riddle.#.#.#.......#.#.#"},
    {Kind::Barred, "Barred", "Bars instead of blocks", "Barred crossword", "enigma|.=.|=.=.|..|...|."},
    {Kind::Themed, "Themed", "A grid built round your own entries", "Themed crossword", "theme#...#....#...#entry"},
    {Kind::Arrowword, "Arrowword", "Clues inside the grid", "Arrowword", "^.^.^.>arrow...^..>....."},
    {Kind::FreeForm, "From a word list", "Paste a list, print a class set", "Free-form crossword",
     "_A__D_school_T__G_____S_"},
    {Kind::WordSearch, "Word search", "Hide your words in any shape", "Word search", "KfRTAMWLiQOEBUDnHSXEPCdY"},
    {Kind::Codeword, "Codeword", "A number for each letter", "Codeword", "code#47#2#1938652#1#9#47"},
    {Kind::Sudoku, "Sudoku", "Any size, graded", "Sudoku", "5.|..1==|=2=.1|4..4.|2.6"},
};

class StartWindow : public QStackedWidget {
 public:
  explicit StartWindow(Desk& desk) : desk_(desk) {
    setWindowTitle("Gridwright");
    set_help_topic(this, "studio-publish");
    auto* home = new QWidget;
    auto* columns = new QHBoxLayout(home);
    columns->setContentsMargins(28, 26, 28, 16);
    columns->setSpacing(32);
    columns->addWidget(make_side());
    columns->addLayout(make_offers(), 1);
    addWidget(home);
    addAction("Open", QKeySequence::Open, this, [this] { desk_.browse(this); });
    addAction("Close", QKeySequence("Ctrl+W"), this, [this] { close(); });
    resize(1160, 690);
  }

  void recover(std::unique_ptr<RecoveryCopy> copy) {
    const Offer* offer = std::ranges::find(kOffers, copy->origin().state, &Offer::heading);
    show_maker(offer == std::end(kOffers) ? kOffers[static_cast<int>(Kind::FreeForm)] : *offer)
        ->recover(std::move(copy));
  }

  bool has_unsaved_list() const {
    return std::ranges::any_of(makers_, [](const auto& page) { return page.second->has_unsaved_list(); });
  }

 protected:
  void closeEvent(QCloseEvent* event) override {
    for (const auto& [kind, page] : makers_) {
      if (page->release()) continue;
      setCurrentWidget(page);
      return event->ignore();
    }
  }

 private:
  QWidget* make_side() {
    auto* side = new QWidget;
    side->setFixedWidth(250);
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(make_label("Gridwright", Look::Title));
    layout->addWidget(make_label("Make, solve and publish word puzzles.", Look::Muted));
    layout->addSpacing(14);
    layout->addWidget(make_button("Open a File…", [this] { desk_.browse(this); }, Icon::Open));
    layout->addSpacing(18);
    layout->addWidget(make_label("Recent", Look::Heading));
    layout->addWidget(make_recent_files(desk_), 1);
    layout->addWidget(make_button("Read the Manual", [this] { desk_.show_help("studio"); }, Icon::Help));
    return side;
  }

  QLayout* make_offers() {
    constexpr int kCardsInARow = 5;
    auto* cards = new QGridLayout;
    cards->setSpacing(12);
    const auto add = [&](Card* card, const std::function<void()>& run) {
      cards->addWidget(card, cards->count() / kCardsInARow, cards->count() % kCardsInARow);
      connect(card, &Card::clicked, this, run);
    };
    for (const Offer& offer : kOffers)
      add(new Card(offer.name, offer.subtitle, offer.sketch), [this, &offer] { show_maker(offer); });
    add(new Card("Book", "Bind many puzzles for print", {}), [this] { desk_.adopt(make_book_window(desk_)); });

    auto* layout = new QVBoxLayout;
    layout->setSpacing(12);
    layout->addSpacing(6);
    layout->addWidget(make_label("Make something new", Look::Heading));
    layout->addLayout(cards);
    layout->addSpacing(14);
    layout->addWidget(make_label("Or start from a template", Look::Heading));
    layout->addWidget(make_templates(desk_), 1);
    return layout;
  }

  /// Each page is made when it is first wanted, and keeps what was typed in it.
  ListPage* show_maker(const Offer& offer) {
    ListPage*& page = makers_[offer.kind];
    if (!page)
      addWidget(page = make_maker_page(desk_, this, offer.kind, offer.heading, [this] { setCurrentIndex(0); }));
    setCurrentWidget(page);
    page->setFocus();
    return page;
  }

  Desk& desk_;
  std::map<Kind, ListPage*> makers_;
};

}  // namespace

QWidget* make_start_window(Desk& desk) { return new StartWindow(desk); }

QWidget* recover_start_window(Desk& desk, std::unique_ptr<RecoveryCopy> copy) {
  auto window = std::make_unique<StartWindow>(desk);
  window->recover(std::move(copy));
  return window.release();
}

void leave_start_window(QWidget* window) {
  if (!static_cast<StartWindow*>(window)->has_unsaved_list()) window->close();
}

}  // namespace gridwright::studio
