#include "studio/core/session.hpp"

#include <QFileInfo>
#include <algorithm>

#include "base/error.hpp"
#include "edit/guesses.hpp"
#include "studio/core/text.hpp"

namespace gridwright::studio {

Session::Session(Document document)
    : history_(std::move(document)),
      view_(history_.document().settings.view),
      elapsed_(history_.document().progress.elapsed),
      saved_elapsed_(elapsed_) {
  const std::vector<Entry>& entries = puzzle().entries;
  if (!entries.empty() && !entries[0].cells.empty()) {
    history_.move_cursor(select_square(this->document(), {.pos = {-1, -1}}, entries[0].cells[0]));
  }
}

std::shared_ptr<const Document> Session::snapshot() const {
  if (!snapshot_) snapshot_ = std::make_shared<const Document>(document());
  return snapshot_;
}

bool Session::is_solving() const { return gridwright::is_solving(document()); }

void Session::announce_changes(const std::function<void()>& change) {
  const std::size_t old_revision = revision();
  const Cursor old_cursor = cursor();
  const bool was_modified = is_modified();
  change();
  const bool moved = cursor() != old_cursor;
  if (revision() != old_revision) {
    snapshot_.reset();
    // Nobody may be told of a smaller grid while something still points outside it.
    const auto outside = [&](Pos pos) { return !puzzle().grid.contains(pos); };
    const auto placed_outside = [&](const auto& item) { return outside(item.first); };
    const bool deselected = std::erase_if(selection_, outside) > 0;
    std::erase_if(proposal_, placed_outside);
    std::erase_if(tightness_, placed_outside);
    Q_EMIT document_changed();
    if (deselected) Q_EMIT selection_changed();
  }
  if (moved) Q_EMIT cursor_changed();
  if (is_modified() != was_modified) Q_EMIT file_changed();
}

bool Session::edit_or_throw(const std::string& name, const std::function<void(Document&, Cursor&)>& change,
                            const std::string& merge_key) {
  bool changed = false;
  announce_changes([&] { changed = history_.apply(name, change, merge_key); });
  return changed;
}

bool Session::edit(const std::string& name, const std::function<void(Document&, Cursor&)>& change,
                   const std::string& merge_key) {
  try {
    return edit_or_throw(name, change, merge_key);
  } catch (const Error& error) {
    say(as_sentence(error.what()), Tone::Warning);
    return false;
  }
}

bool Session::edit(const std::string& name, const std::function<void(Document&)>& change,
                   const std::string& merge_key) {
  return edit(name, [&](Document& document, Cursor&) { change(document); }, merge_key);
}

void Session::undo() {
  announce_changes([&] { history_.undo(); });
}

void Session::redo() {
  announce_changes([&] { history_.redo(); });
}

void Session::move_cursor(Cursor cursor) {
  announce_changes([&] { history_.move_cursor(cursor); });
}

void Session::select(std::vector<Pos> squares) {
  std::erase_if(squares, [&](Pos pos) { return !puzzle().grid.contains(pos); });
  std::ranges::sort(squares);
  squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
  if (squares == selection_) return;
  selection_ = std::move(squares);
  Q_EMIT selection_changed();
}

std::vector<Pos> Session::chosen_squares() const { return selection_.empty() ? std::vector{cursor().pos} : selection_; }

void Session::propose(Proposal letters) {
  if (letters == proposal_) return;
  proposal_ = std::move(letters);
  Q_EMIT overlay_changed();
}

void Session::offer_fill(Proposal letters) {
  if (letters == offered_) return;
  offered_ = std::move(letters);
  Q_EMIT file_changed();
}

void Session::accept_fill() {
  edit("Fill", [letters = offered_](Document& document) {
    for (const auto& [pos, letter] : letters) document.puzzle.grid[pos].solution = letter;
  });
}

void Session::shade(Tightness tightness) {
  if (tightness == tightness_) return;
  tightness_ = std::move(tightness);
  Q_EMIT overlay_changed();
}

void Session::set_view(const ViewState& view) {
  if (view == view_) return;
  view_ = view;
  Q_EMIT view_changed();
}

void Session::set_elapsed(std::chrono::seconds elapsed) {
  announce_changes([&] { elapsed_ = elapsed; });
}

Document Session::document_to_save() const {
  Document whole = document();
  whole.settings.view = view_;
  whole.progress.elapsed = elapsed_;
  return whole;
}

bool Session::is_modified() const { return unsaved_ || history_.is_modified() || elapsed_ != saved_elapsed_; }

QString Session::name() const {
  if (!path_.empty()) return QFileInfo(qs(path_)).completeBaseName();
  const QString title = qs(puzzle().metadata.title).replace('/', '-').simplified().left(60);
  return title.isEmpty() || title.startsWith('.') ? "Untitled" : title;
}

void Session::mark_saved(std::string path) {
  path_ = std::move(path);
  history_.mark_saved();
  saved_elapsed_ = elapsed_;
  unsaved_ = false;
  Q_EMIT file_changed();
}

void Session::mark_unsaved() {
  unsaved_ = true;
  Q_EMIT file_changed();
}

}  // namespace gridwright::studio
