#include "formats/gw/references.hpp"

#include <fmt/core.h>

#include <unordered_set>

#include "model/stale_entries.hpp"

namespace gridwright::gw {
namespace {

template <typename Id>
class Ids {
 public:
  Ids(const char* noun, ReadContext& context) : noun_(noun), context_(context) {}

  void define(Id id) {
    if (!ids_.insert(id).second) context_.warn(fmt::format("more than one {} has the id {}", noun_, number(id)));
  }
  /// `user` is only called if there is something to say.
  void use(std::optional<Id> id, const auto& user) const {
    if (!id || ids_.contains(*id)) return;
    context_.warn(fmt::format("{} refers to {} {}, which is missing", user(), noun_, number(*id)));
  }

 private:
  static int number(Id id) { return static_cast<int>(id); }

  const char* noun_;
  ReadContext& context_;
  std::unordered_set<Id> ids_;
};

void check_entry_cells(const Puzzle& puzzle) {
  for (std::size_t i = 0; i < puzzle.entries.size(); ++i) {
    for (const Pos pos : puzzle.entries[i].cells) {
      if (puzzle.grid.contains(pos)) continue;
      throw Error(fmt::format("/entries/{}/cells has [{}, {}], which is outside the {}x{} grid", i, pos.row, pos.col,
                              puzzle.grid.width(), puzzle.grid.height()));
    }
  }
}

}  // namespace

void check_references(const Document& document, ReadContext& context) {
  const Puzzle& puzzle = document.puzzle;
  check_entry_cells(puzzle);
  if (has_stale_entries(puzzle)) {
    context.warn("the entries don't match the grid's blocks and bars; `gridwright edit FILE` finds them again");
  }
  Ids<EntryId> entries("entry", context);
  Ids<ClueId> clues("clue", context);
  Ids<PictureId> pictures("picture", context);
  for (const Entry& entry : puzzle.entries) entries.define(entry.id);
  for (const Picture& picture : puzzle.pictures.library) pictures.define(picture.id);
  for (const ClueList& list : puzzle.clue_lists) {
    for (const Clue& clue : list.clues) clues.define(clue.id);
  }

  for (const ClueList& list : puzzle.clue_lists) {
    for (const Clue& clue : list.clues) {
      const auto name = [&] { return fmt::format("clue {}", static_cast<int>(clue.id)); };
      for (const EntryId id : clue.entries) entries.use(id, name);
      if (clue.link) clues.use(clue.link->clue, name);
    }
  }
  for (const Pos pos : puzzle.grid.positions()) {
    const auto name = [&] { return "the square at " + to_string(pos); };
    for (const ClueId id : puzzle.grid[pos].clues) clues.use(id, name);
    pictures.use(puzzle.grid[pos].style.picture, name);
  }
  for (const Placement& placement : puzzle.pictures.placements) {
    pictures.use(placement.picture, [] { return "/pictures/placements"; });
  }
  pictures.use(puzzle.theme.square_picture, [] { return "/pictures/squares"; });
  pictures.use(puzzle.theme.block_picture, [] { return "/pictures/blocks"; });
  for (const EntryId id : document.progress.found) entries.use(id, [] { return "/progress/found"; });
}

}  // namespace gridwright::gw
