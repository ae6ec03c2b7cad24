#include "edit/history.hpp"

#include <algorithm>
#include <utility>

#include "edit/aids.hpp"

namespace gridwright {

/// A document in pieces. Those that an edit left alone are shared with the snapshot before, so a keystroke costs a row
/// of the grid and not all of it.
class History::Snapshot {
 public:
  Snapshot(Document document, const Snapshot& previous) {
    Puzzle& puzzle = document.puzzle;
    rows_ = share_rows(std::exchange(puzzle.grid, {}), previous.rows_);
    guesses_ = share_rows(std::exchange(document.progress.guesses, {}), previous.guesses_);
    entries_ = share(std::exchange(puzzle.entries, {}), previous.entries_);
    clue_lists_ = share(std::exchange(puzzle.clue_lists, {}), previous.clue_lists_);
    rest_ = share(std::move(document), previous.rest_);
  }
  Snapshot() = default;

  Document document() const {
    Document whole = *rest_;
    whole.puzzle.grid = join_rows(rows_);
    whole.progress.guesses = join_rows(guesses_);
    whole.puzzle.entries = *entries_;
    whole.puzzle.clue_lists = *clue_lists_;
    return whole;
  }

 private:
  template <typename T>
  using Piece = std::shared_ptr<const T>;
  template <typename T>
  using Rows = std::vector<Piece<std::vector<T>>>;

  template <typename T>
  static Piece<T> share(T value, const Piece<T>& previous) {
    return previous && *previous == value ? previous : std::make_shared<const T>(std::move(value));
  }

  // Documents compare equal whatever their homes.
  static Piece<Document> share(Document rest, const Piece<Document>& previous) {
    const bool same_home = previous && previous->home.folder == rest.home.folder;
    return share<Document>(std::move(rest), same_home ? previous : nullptr);
  }

  template <typename T>
  static Rows<T> share_rows(Grid<T> grid, const Rows<T>& previous) {
    Rows<T> rows;
    for (auto first = std::make_move_iterator(grid.begin()); first.base() != grid.end(); first += grid.width()) {
      const Piece<std::vector<T>> old = rows.size() < previous.size() ? previous[rows.size()] : nullptr;
      rows.push_back(share(std::vector<T>(first, first + grid.width()), old));
    }
    return rows;
  }

  template <typename T>
  static Grid<T> join_rows(const Rows<T>& rows) {
    if (rows.empty()) return {};
    Grid<T> grid(static_cast<int>(rows[0]->size()), static_cast<int>(rows.size()));
    auto next = grid.begin();
    for (const auto& row : rows) next = std::ranges::copy(*row, next).out;
    return grid;
  }

  Rows<Cell> rows_;
  Rows<Guess> guesses_;
  Piece<std::vector<Entry>> entries_;
  Piece<std::vector<ClueList>> clue_lists_;
  Piece<Document> rest_;
};

History::History(Document document)
    : document_(std::move(document)), saved_(std::make_shared<const Snapshot>(document_, Snapshot())) {
  steps_.push_back({.snapshot = saved_});
}

void History::move_cursor(Cursor cursor) {
  cursor_ = keep_inside(document_, cursor);
  merge_key_.clear();
}

bool History::apply(std::string name, const std::function<void(Document&, Cursor&)>& edit,
                    const std::string& merge_key) {
  Document changed = document_;
  Cursor cursor = cursor_;
  edit(changed, cursor);
  settle(changed, document_.puzzle);
  cursor = keep_inside(changed, cursor);
  if (changed == document_) {
    cursor_ = cursor;
    return false;
  }
  auto snapshot = std::make_shared<const Snapshot>(changed, *steps_[current_].snapshot);
  if (merge_key.empty() || merge_key != merge_key_) {
    steps_.resize(++current_);
    steps_.push_back({.name = std::move(name), .cursor_before = cursor_});
  }
  steps_.back().snapshot = std::move(snapshot);
  steps_.back().cursor_after = cursor;
  merge_key_ = merge_key;
  show(std::move(changed), cursor);
  return true;
}

bool History::apply(std::string name, const std::function<void(Document&)>& edit, const std::string& merge_key) {
  return apply(std::move(name), [&](Document& document, Cursor&) { edit(document); }, merge_key);
}

bool History::undo() {
  if (current_ == 0) return false;
  merge_key_.clear();
  --current_;
  show(steps_[current_].snapshot->document(), steps_[current_ + 1].cursor_before);
  return true;
}

bool History::redo() {
  if (current_ + 1 == steps_.size()) return false;
  ++current_;
  show(steps_[current_].snapshot->document(), steps_[current_].cursor_after);
  return true;
}

std::string History::undo_name() const { return steps_[current_].name; }
std::string History::redo_name() const { return current_ + 1 < steps_.size() ? steps_[current_ + 1].name : ""; }

void History::mark_saved() {
  saved_ = steps_[current_].snapshot;
  merge_key_.clear();
}

void History::show(Document document, Cursor cursor) {
  document_ = std::move(document);
  cursor_ = cursor;
  ++revision_;
  if (listener_) listener_();
}

}  // namespace gridwright
