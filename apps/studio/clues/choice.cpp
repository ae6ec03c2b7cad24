#include "studio/clues/choice.hpp"

#include <QPointer>
#include <QWidget>

#include "base/error.hpp"
#include "edit/clue_edits.hpp"
#include "edit/clue_upkeep.hpp"
#include "edit/pending.hpp"
#include "model/clue_filing.hpp"

namespace gridwright::studio {

ClueChoice::ClueChoice(Workbench& bench) : QObject(bench.frame()), bench_(bench) {
  note_clues();
  connect(&session(), &Session::cursor_changed, this, [this] {
    picked_ = {};
    tell();
  });
  connect(&session(), &Session::document_changed, this, [this] {
    const Puzzle& puzzle = session().puzzle();
    const bool exists = find_entry(puzzle, picked_.entry) || find_clue(puzzle, picked_.clue);
    if (!exists || session().is_solving()) picked_ = {};
    note_clues();
    tell();
  });
}

void ClueChoice::watch(QObject* owner, std::function<void()> listener) {
  listeners_.emplace_back([alive = QPointer(owner), listener = std::move(listener)] {
    if (alive) listener();
  });
}

void ClueChoice::tell() {
  for (const auto& listener : listeners_) listener();
}

void ClueChoice::note_clues() {
  for (const ClueList& list : session().puzzle().clue_lists) {
    for (const Clue& clue : list.clues) {
      if (!clue.entries.empty() && !clue.text.empty()) last_clues_[clue.entries[0]] = clue.id;
    }
  }
}

Chosen ClueChoice::chosen() const {
  const Puzzle& puzzle = session().puzzle();
  if (const Clue* clue = find_clue(puzzle, picked_.clue)) {
    return {clue->entries.empty() ? EntryId{} : clue->entries[0], clue->id};
  }
  const Entry* entry = find_entry(puzzle, picked_.entry);
  if (!entry) entry = current_entry(session().document(), session().cursor());
  if (!entry) return {};
  const Clue* clue = clue_of(puzzle, entry->id);
  return {entry->id, clue ? clue->id : ClueId{}};
}

const Clue* ClueChoice::clue() const { return find_clue(session().puzzle(), chosen().clue); }

bool ClueChoice::is_pending() const {
  const ClueList* list = list_of(session().puzzle(), chosen().clue);
  return list && list->role == ListRole::Pending;
}

std::string ClueChoice::answer() const {
  const Clue* own = clue();
  return known_answer(session().puzzle(), own ? *own : Clue{.entries = {chosen().entry}});
}

const Clue* ClueChoice::former_clue(EntryId entry) const {
  const Puzzle& puzzle = session().puzzle();
  const auto last = last_clues_.find(entry);
  const Clue* former = last == last_clues_.end() ? nullptr : find_clue(puzzle, last->second);
  if (!former || !former->entries.empty() || former->answer.empty()) return nullptr;
  // One that was only lifted still agrees with whatever letters it left behind.
  const bool agrees =
      agrees_with_grid(puzzle, cells_of(puzzle, {&entry, 1}), former->answer, Alphabet(puzzle.language));
  return agrees ? nullptr : former;
}

void ClueChoice::choose(Chosen wanted) {
  const Document& document = session().document();
  const Entry* entry = find_entry(document.puzzle, wanted.entry);
  if (entry && !entry->cells.empty() && entry != current_entry(document, session().cursor())) {
    session().select({});
    session().move_cursor(select_entry(document, entry->id));
  }
  picked_ = {};
  if (chosen() != wanted && !session().is_solving()) picked_ = wanted;
  if (is_pending()) last_pending_ = wanted.clue;
  tell();
}

void ClueChoice::change(const std::string& name, const std::function<void(Document&, Clue&)>& edit, bool typing) {
  const Chosen now = chosen();
  if (now == Chosen{} || session().is_solving()) return;
  const int number = now.entry != EntryId{} ? static_cast<int>(now.entry) : -static_cast<int>(now.clue);
  const auto apply = [&](Document& document) {
    const ClueId id = now.clue != ClueId{} ? now.clue : ensure_clue(document.puzzle, now.entry);
    edit(document, clue_with_id(document.puzzle, id));
  };
  session().edit(name, apply, typing ? name + std::to_string(number) : "");
}

void ClueChoice::place() {
  const bool placed = session().edit("Place clue", [&](Document& document, Cursor& cursor) {
    const std::vector<ClueId> pending = pending_clues(document.puzzle);
    const ClueId wanted = is_pending() ? chosen().clue : last_pending_;
    if (std::ranges::count(pending, wanted) > 0) return place_at_cursor(document, wanted, cursor);
    for (const ClueId id : pending) {
      try {
        return place_at_cursor(document, id, cursor);
      } catch (const Error&) {
        continue;
      }
    }
    throw Error(pending.empty() ? "there are no pending clues" : "no pending clue fits here");
  });
  if (!placed) return;
  picked_ = {};
  last_pending_ = {};
  tell();
}

void ClueChoice::lift() {
  change("Lift clue", [](Document& document, Clue& clue) {
    if (clue.text.empty() && known_answer(document.puzzle, clue).empty()) throw Error("there is nothing here to lift");
    lift_clue(document.puzzle, clue.id);
  });
}

void ClueChoice::part() {
  change("Part entries", [](Document& document, Clue& clue) { unlink_entries(document.puzzle, clue.id); });
}

void ClueChoice::remove() {
  if (clue()) change("Delete clue", [](Document& document, Clue& gone) { remove_clue(document.puzzle, gone.id); });
}

}  // namespace gridwright::studio
