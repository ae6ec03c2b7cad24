#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "formats/ipuz/ipuz.hpp"
#include "formats/support/assembler.hpp"
#include "formats/support/html.hpp"
#include "formats/support/text.hpp"
#include "model/kinds.hpp"

namespace gridwright::formats::ipuz {
namespace {

Json position(Pos pos) { return Json::Array{pos.col + 1, pos.row + 1}; }

Json positions(const Path& path) {
  Json all = Json::Array{};
  for (const Pos pos : path) all.add(position(pos));
  return all;
}

/// The grid as a reader will see it, since the file doesn't say which runs are no entries.
Puzzle& without_skipped_runs(Puzzle& puzzle) {
  for (Cell& cell : puzzle.grid) cell.no_entry = {};
  return puzzle;
}

/// Some programs pair clues with entries in order, and open no crossword that lacks them.
Fitted& with_every_clue(Fitted& fitted) {
  Puzzle& puzzle = fitted.puzzle;
  if (!traits(puzzle.rules).is_crossword() || !derives_entries(puzzle)) return fitted;
  std::vector<Clue> added;
  const ClueIndex index(puzzle), original(fitted.original);
  for (const ClueList& list : puzzle.clue_lists) {
    // The solver of a jigsaw finds out where its clues belong.
    const auto is_loose = [](const Clue& clue) { return clue.entries.empty() && !clue.link; };
    if (2 * std::ranges::count_if(list.clues, is_loose) > std::ssize(list.clues)) return fitted;
  }
  for (int id = static_cast<int>(next_clue_id(puzzle)); const Entry& entry : puzzle.entries) {
    if (index.clue_of(entry.id) || !entry.automatic || !axis_of(entry.cells)) continue;
    Clue& clue = added.emplace_back(Clue{.id = ClueId{id++}, .entries = {entry.id}, .label = index.label(entry)});
    if (fitted.original.automatic_enumerations) clue.enumeration = original.enumeration(clue);
  }
  fitted.note(added.size(), "empty clue", "added", "needs a clue for every entry in some programs");
  std::map<EntryId, Path> paths;
  for (const Entry& entry : puzzle.entries) paths.emplace(entry.id, entry.cells);
  std::map<ClueId, Pos> starts;
  for_each_clue(puzzle, [&](const Clue& clue) {
    if (const Entry* entry = listed_entry(index, clue)) starts[clue.id] = entry->cells[0];
  });
  for (Clue& clue : added) {
    const Path& path = paths.at(clue.entries[0]);
    std::vector<Clue>& clues = list_for(puzzle, role_of(*axis_of(path))).clues;
    starts[clue.id] = path[0];
    const auto earlier = std::find_if(clues.rbegin(), clues.rend(), [&](const Clue& other) {
      return starts.contains(other.id) && starts[other.id] < path[0];
    });
    clues.insert(earlier.base(), std::move(clue));
  }
  return fitted;
}

class ClueWriter {
 public:
  explicit ClueWriter(Fitted& fitted)
      : fitted_(with_every_clue(fitted)), puzzle_(without_skipped_runs(fitted.puzzle)) {}

  void write(Json& root) {
    report_entries();
    write_enumeration_flag(root);
    if (traits(puzzle_.rules).finds_words) root.set("solution", word_places());
    for (const ClueList& list : puzzle_.clue_lists) {
      if (list.role == ListRole::InCells) continue;
      const std::string key = key_of(list);
      Json& items = lists_.set(key, Json::Array{});
      for (const Clue& clue : list.clues) items.add(clue_item(clue, axis_in(key)));
    }
    if (!titles_.is_null()) root.set(kTitlesKey, std::move(titles_));
    if (write_clues_in_cells()) root.set("clueplacement", "blocks");
    fitted_.lose(styled_titles_, "list title's formatting", "dropped", "has none", "list titles' formatting");
    if (!lists_.members().empty() || traits(puzzle_.rules).has_words) root.set("clues", std::move(lists_));
  }

 private:
  static std::optional<Axis> axis_in(std::string_view key) {
    const std::string_view direction = key.substr(0, key.find(':'));
    return is_one_of(direction, {"Across", "Down"}) ? axis_named(direction) : std::nullopt;
  }

  /// Whether the clues are those of the runs across and then down, in order. If not, each must name its cells.
  bool is_regular() const {
    std::vector<Path> listed, runs = finder_.runs();
    std::ranges::stable_partition(runs, [](const Path& run) { return axis_of(run) == Axis::Across; });
    for_each_clue(puzzle_, [&](const Clue& clue) {
      const Entry* entry = listed_entry(index_, clue);
      listed.push_back(entry && number_of(entry->cells, axis_of(entry->cells)) ? entry->cells : Path());
    });
    return listed == runs &&
           std::ranges::all_of(puzzle_.clue_lists, [](const ClueList& list) { return list.role < ListRole::Other; });
  }

  void report_entries() {
    const std::vector<Path> runs = implied_entries(puzzle_, finder_.runs());
    std::set<Path> implied(runs.begin(), runs.end());
    std::size_t lost = 0;
    for (const Entry& entry : puzzle_.entries) lost += !index_.clue_of(entry.id) && implied.erase(entry.cells) == 0;
    fitted_.lose(lost, "unclued entry", "dropped", "lists only clues", "unclued entries");
    fitted_.lose(implied.size(), "run", "turned into unclued entries", "can't mark a run as no entry");
  }

  void write_enumeration_flag(Json& root) const {
    bool any = false, all = true;
    for_each_clue(puzzle_, [&](const Clue& clue) {
      any = any || clue.enumeration;
      all = all && (clue.enumeration || (clue.entries.empty() && clue.answer.empty()));
    });
    // Crossword Nexus shows only a clue's text, so enumerations are in that too, and must not be shown twice.
    if (any || (all && fitted_.original.automatic_enumerations)) root.set("showenumerations", !any);
  }

  Json word_places() const {
    Json words = Json::Object{};
    std::set<std::string> seen;
    for_each_clue(puzzle_, [&](const Clue& clue) {
      const Path path = index_.cells(clue);
      const std::string word = solution_of(puzzle_, path);
      if (!path.empty() && seen.insert(word).second) words.set(word, Json::Object{{"cells", positions(path)}});
    });
    return words;
  }

  std::string key_of(const ClueList& list) {
    styled_titles_ += list.title.has_styles();
    const std::string title = list_title(puzzle_, list).plain();
    const std::string* kept = find_extra(list.extras, kName, kDirectionExtra);
    std::string direction = kept ? *kept : title;
    if (list.role != ListRole::Other) {
      direction = axis_name(list.role == ListRole::Across ? Axis::Across : Axis::Down);
    } else if (!kept && (contains(title, ":") || title.empty() || axis_named(title))) {
      direction = "Clues";
    }
    const bool is_plain = !kept && (direction == title || (list.role != ListRole::Other && !keys_.contains(direction)));
    if (is_plain && list.role != ListRole::Other && title != list_title(puzzle_, {.role = list.role}).plain())
      titles_.set(direction, title);
    std::string key = is_plain ? direction : direction + ":" + title;
    while (!keys_.insert(key).second) key = fmt::format("Clues {}:{}", keys_.size() + ++clashes_, title);
    return key;
  }

  /// The label of the run's first cell, if that and the direction are enough to find it.
  std::optional<std::string> number_of(const Path& path, std::optional<Axis> axis) const {
    const std::string& label = *puzzle_.grid[path[0]].label;
    const Path* found = axis ? finder_.run_labelled(label, *axis) : nullptr;
    return found && *found == path ? std::optional(label) : std::nullopt;
  }

  void set_place(Json& item, const Clue& clue, std::optional<Axis> axis) const {
    const Entry* entry = listed_entry(index_, clue);
    const std::optional<std::string> number = entry ? number_of(entry->cells, axis) : std::nullopt;
    const bool would_mislead = !entry && axis && !finder_.runs_named(*clue.label, *axis).empty();
    if (!would_mislead) item.set("number", number_or_text(number.value_or(*clue.label)));
    if (would_mislead || clue.entries.size() > 1 || (number && number != clue.label)) item.set("label", *clue.label);
    if (entry && (!number || !is_regular_)) item.set("cells", positions(entry->cells));
    if (clue.entries.size() < 2) return;
    Json& continued = item.set("continued", Json::Array{});
    for (const EntryId id : std::span(clue.entries).subspan(1)) {
      const Path& path = index_.entry(id)->cells;
      Json& part = continued.add(Json::Object{});
      const std::optional<std::string> later = number_of(path, axis_of(path));
      if (later) part.set("direction", axis_name(*axis_of(path)));
      part.set(later ? "number" : "cells", later ? number_or_text(*later) : positions(path));
    }
  }

  void set_content(Json& item, const Clue& clue) const {
    std::string html = write_html(clue.text, "clue", clue.extras);
    if (clue.enumeration) html += fmt::format("{}({})", html.empty() ? "" : " ", escape_html(*clue.enumeration));
    item.set("clue", std::move(html));
    if (clue.enumeration) item.set("enumeration", *clue.enumeration);
    if (!clue.answer.empty()) item.set("answer", clue.answer);
    if (!clue.hint.empty()) item.set("hints", Json::Array{}).add(to_html(clue.hint));
    if (!clue.explanation.empty()) item.set("explanation", write_html(clue.explanation, "explanation", clue.extras));
    if (!original_.clue(clue.id) && (clue.link || clue.text.empty())) item.set(kFillerKey, true);
    restore_unknown(item, kOwn, clue.extras);
  }

  Json clue_item(const Clue& clue, std::optional<Axis> axis) const {
    Json item = Json::Object{};
    set_place(item, clue, axis);
    set_content(item, clue);
    if (item.members().size() > 2 || !item.find("number")) return item;
    return Json::Array{item.peek("number"), item.peek("clue")};
  }

  bool write_clues_in_cells() {
    Json by_axis[] = {Json::Array{}, Json::Array{}};
    std::set<ClueId> drawn;
    std::size_t blank_cells = 0, homeless = 0, arrows_changed = 0;
    for (const Pos pos : puzzle_.grid.positions()) {
      const Cell& cell = puzzle_.grid[pos];
      blank_cells += cell.kind == CellKind::Clue && cell.clues.empty();
      for (int slot = 0; const ClueId id : cell.clues) {
        const Clue& clue = *index_.clue(id);
        const Entry* entry = listed_entry(index_, clue);
        Json& item = by_axis[entry && axis_of(entry->cells) == Axis::Down].add(Json::Object{});
        item.set("location", position(pos));
        if (cell.clues.size() > 1) item.set(kSlotKey, ++slot);
        set_place(item, clue, std::nullopt);
        set_content(item, clue);
        drawn.insert(id);
      }
    }
    const Grid<std::vector<Arrow>> arrows = implied_arrows(puzzle_);
    for (const Pos pos : arrows.positions())
      arrows_changed += !std::ranges::is_permutation(arrows[pos], puzzle_.grid[pos].arrows);
    for (const ClueList& list : puzzle_.clue_lists) {
      for (const Clue& clue : list.clues) homeless += list.role == ListRole::InCells && !drawn.contains(clue.id);
    }
    fitted_.lose(blank_cells, "empty clue square", "turned into blocks");
    fitted_.lose(homeless, "clue", "dropped", "has no place for one that is in no list and no square");
    fitted_.lose(arrows_changed, "square's arrows", "changed", "has only those that follow from where a clue is",
                 "squares' arrows");
    for (const Axis axis : {Axis::Across, Axis::Down}) {
      Json& items = by_axis[axis == Axis::Down];
      if (!items.items().empty())
        lists_.set(axis_name(axis) + (keys_.contains(axis_name(axis)) ? ":In the grid" : ""), std::move(items));
    }
    return !drawn.empty();
  }

  Fitted& fitted_;
  Puzzle& puzzle_;
  const ClueIndex index_{puzzle_}, original_{fitted_.original};
  const Assembler finder_{puzzle_};
  const bool is_regular_ = is_regular();
  Json lists_ = Json::Object{}, titles_;
  std::set<std::string> keys_;
  std::size_t styled_titles_ = 0, clashes_ = 0;
};

}  // namespace

void write_clues(Fitted& fitted, Json& root) { ClueWriter(fitted).write(root); }

}  // namespace gridwright::formats::ipuz
