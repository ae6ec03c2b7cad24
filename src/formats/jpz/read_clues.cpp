#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "formats/jpz/jpz.hpp"
#include "formats/support/assembler.hpp"
#include "formats/support/features.hpp"
#include "formats/support/text.hpp"

namespace gridwright::formats::jpz {
namespace {

struct Word {
  Entry entry;  // with all its cells and no id
  std::string solution;
  std::vector<EntryId> parts;
  bool has_links = false;
  ClueId main{};  // its first clue that is no link
};

int sign(int value) { return (value > 0) - (value < 0); }

std::vector<Path> split_at_gaps(const Path& path) {
  std::vector<Path> parts;
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (i == 0 || std::abs(path[i].row - path[i - 1].row) > 1 || std::abs(path[i].col - path[i - 1].col) > 1)
      parts.emplace_back();
    parts.back().push_back(path[i]);
  }
  return parts;
}

/// Titles are bold by custom, which is no part of them.
RichText without_bold(RichText title) {
  if (std::ranges::all_of(title.runs(), [](const TextRun& run) { return run.style.bold; })) {
    change_runs(title, [](TextRun& run) { run.style.bold = false; });
  }
  return title;
}

class ClueReader {
 public:
  ClueReader(Reading& reading, XmlNode body) : reading_(reading), puzzle_(reading.puzzle), body_(body) {}

  void read() {
    for (const XmlNode node : children_named(body_, "word")) read_word(node);
    const std::vector<XmlNode> lists = children_named(body_, "clues");
    for (const XmlNode list : lists) {
      for (const XmlNode clue : children_named(list, "clue")) {
        const auto word = by_id_.find(clue.attribute("word").value());
        if (word != by_id_.end() && clue.attribute("is-link").as_int() > 0) words_[word->second].has_links = true;
      }
    }
    add_entries();
    for (const XmlNode list : lists) read_list(list);
    read_clues_in_cells();
    tie_links();
    drop_repeated_lists();
    for (const Word& word : words_) {
      if (word.main != ClueId{} || word.solution.empty()) continue;
      assembler_.entry(word.parts[0]).extras.push_back({kName, "word@solution", word.solution});
    }
    assembler_.finish();
  }

 private:
  void add_cells(XmlNode node, const std::string& id, Path& path) {
    const auto [first, last] = reading_.take_range(node);
    const int rows = last.row - first.row, cols = last.col - first.col;
    if (rows != 0 && cols != 0 && std::abs(rows) != std::abs(cols)) {
      reading_.file.fail(node, fmt::format("word {} has a range that is not a straight line", id));
    }
    for (int i = 0; i <= std::max(std::abs(rows), std::abs(cols)); ++i) {
      const Pos cell{first.row + i * sign(rows), first.col + i * sign(cols)};
      const Pos owner = reading_.owners[cell];
      if (!puzzle_.grid.contains(owner)) {
        reading_.file.fail(node,
                           fmt::format("word {} takes in {}, for which the grid has no cell", id, to_string(cell)));
      }
      check_item_count(++cells_, "squares in entries");
      const bool merged_again = puzzle_.grid[owner].span != Span{} && !path.empty() && path.back() == owner;
      if (is_letter(puzzle_.grid, owner) && !merged_again) path.push_back(owner);
      crosses_blocks_ = crosses_blocks_ || !is_letter(puzzle_.grid, owner);
    }
  }

  void read_word(XmlNode node) {
    const std::string id = take_text(node, "id").value_or("");
    Word word{.solution = take_text(node, "solution").value_or("")};
    crosses_blocks_ = false;
    if (node.attribute("x") || node.attribute("y")) add_cells(node, id, word.entry.cells);
    for (const auto& [name, member] : kWordFlags) word.entry.*member = take_flag(node, name).value_or(false);
    keep_unknown(node, {"cells"}, kName, word.entry.extras);
    for (const XmlNode piece : children_named(node, "cells")) {
      const std::size_t start = word.entry.cells.size();
      add_cells(piece, id, word.entry.cells);
      Extras unknown;
      keep_unknown(piece, {}, kName, unknown);
      for (const Extra& extra : unknown)
        word.entry.extras.push_back({kName, fmt::format("{}:{}", start, extra.name), extra.value});
    }
    if (word.entry.cells.empty()) reading_.file.fail(node, fmt::format("word {} has no letter squares", id));
    if (crosses_blocks_)
      reading_.warn(node, fmt::format("word {} takes in squares that hold no letter, which are passed over", id));
    if (!by_id_.emplace(id, words_.size()).second)
      reading_.warn(node, fmt::format("this is a second word {}, so no clue can name it", id));
    words_.push_back(std::move(word));
  }

  void add_entries() {
    if (words_.empty() && derives_entries(puzzle_)) assembler_.add_all_runs();
    // A keyword may lie on the cells of an ordinary word, which must not take its flags.
    for (const bool special : {false, true}) {
      for (Word& word : words_) {
        if ((word.entry.hidden || word.entry.keyword) != special) continue;
        if (special) {
          word.parts = {assembler_.add_separate_entry(word.entry.cells)};
        } else {
          for (const Path& part : parts_of(word)) word.parts.push_back(assembler_.add_entry(part));
        }
        Entry& first = assembler_.entry(word.parts[0]);
        for (const auto& flag : kWordFlags) first.*flag.member = first.*flag.member || word.entry.*flag.member;
        if (first.extras.empty()) first.extras = word.entry.extras;
      }
    }
  }

  std::vector<Path> parts_of(const Word& word) const {
    if (!derives_entries(puzzle_)) return {word.entry.cells};
    const std::vector<Path> runs = assembler_.split_into_runs(word.entry.cells);
    return runs.size() == 1 && word.has_links ? split_at_gaps(word.entry.cells) : runs;
  }

  Word* take_word(XmlNode node) {
    const std::string id = take_text(node, "word").value_or("");
    const auto found = by_id_.find(id);
    if (!id.empty() && found != by_id_.end()) return &words_[found->second];
    if (id.empty() || words_.empty()) return nullptr;
    reading_.file.fail(node, fmt::format("this clue names word {}, which the file lacks", id));
  }

  void tie(Clue& clue, Word& word) {
    check_item_count(cells_ += word.parts.size() + word.solution.size(), "squares in entries");
    clue.entries = word.parts;
    clue.answer = word.solution;
    if (word.main == ClueId{}) word.main = clue.id;
    if (word.parts.size() > 1 && !word.has_links) clue.extras.push_back({kName, ".unlinked", ""});
  }

  Clue& read_clue(XmlNode node, ClueList& list, Breaks breaks) {
    Clue& clue =
        assembler_.add_clue(list, {.label = take_text(node, "number"), .enumeration = take_text(node, "format")});
    if (clue.enumeration == "") clue.enumeration.reset();
    clue.text = read_snippet(node, breaks, clue.extras);
    clue.explanation = RichText(take_text(node, "citation").value_or(""));
    const int part = take_integer(node, "is-link", 0, 1'000'000).value_or(0);
    if (Word* word = take_word(node); word && part > 0) {
      links_[clue.id] = {word, part};
    } else if (word) {
      tie(clue, *word);
    }
    keep_attributes(node, kName, clue.extras);
    return clue;
  }

  /// Titles don't always give the direction, so the words have a say too.
  std::optional<Axis> axis_of_list(const ClueList& list) {
    if (!derives_entries(puzzle_)) return std::nullopt;
    if (const std::optional<Axis> named = axis_named(list.title.plain())) return named;
    if (words_.empty()) return has_list(ListRole::Across) ? Axis::Down : Axis::Across;
    std::set<std::optional<Axis>> axes;
    for (const Clue& clue : list.clues) {
      if (!clue.entries.empty()) axes.insert(axis_of(assembler_.entry(clue.entries[0]).cells));
    }
    return axes.size() == 1 && !list.title.empty() ? *axes.begin() : std::nullopt;
  }

  bool has_list(ListRole role) const { return roles_.contains(role); }

  void read_list(XmlNode node) {
    const bool has_sides = puzzle_.numbering.top_side || puzzle_.numbering.left_side;
    ClueList list{.order = static_cast<ClueOrder>(take_choice(node, "ordering", kOrderings).value_or(has_sides)),
                  .hide_numbers = take_flag(node, "hide-numbers").value_or(false)};
    list.title = without_bold(read_snippet(child_named(node, "title"), Breaks::None, list.extras));
    keep_attributes(child_named(node, "title"), kName, list.extras);
    keep_unknown(node, {"title", "clue"}, kName, list.extras);
    const std::vector<XmlNode> nodes = children_named(node, "clue");
    for (const XmlNode clue : nodes) read_clue(clue, list, Breaks::None);

    const std::optional<Axis> axis = axis_of_list(list);
    if (axis && roles_.insert(role_of(*axis)).second) list.role = role_of(*axis);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      Clue& clue = list.clues[i];
      if (!clue.entries.empty() || links_.contains(clue.id) || !axis || !clue.label || clue.label->empty()) continue;
      for (const Path& run : assembler_.runs_named(*clue.label, *axis))
        clue.entries.push_back(assembler_.add_entry(run));
      if (clue.entries.empty())
        reading_.warn(nodes[i], fmt::format("clue {} names no word, and its number starts none", *clue.label));
    }
    puzzle_.clue_lists.push_back(std::move(list));
  }

  // Crossword Compiler names the word only where an arrow bends; otherwise it starts next to the clue.
  void read_clues_in_cells() {
    if (reading_.clues_in_cells.empty()) return;
    ClueList& list = puzzle_.clue_lists.emplace_back(ClueList{.role = ListRole::InCells});
    for (const auto& [pos, node] : reading_.clues_in_cells) {
      puzzle_.grid[pos].clues.push_back(read_clue(node, list, Breaks::Backslash).id);
    }
    std::map<std::pair<Pos, Pos>, Word*> by_start;
    for (Word& word : words_) {
      const Path& cells = word.entry.cells;
      if (cells.size() > 1 && word.main == ClueId{} && !word.entry.keyword)
        by_start.emplace(std::pair(cells[0], cells[1]), &word);
    }
    for (std::size_t i = 0; const auto& [pos, node] : reading_.clues_in_cells) {
      Clue& clue = list.clues[i++];
      if (links_.contains(clue.id)) continue;
      for (const Direction way : {Direction::Right, Direction::Down}) {
        const Span span = puzzle_.grid[pos].span;
        const Pos start =
            way == Direction::Right ? Pos{pos.row, pos.col + span.cols} : Pos{pos.row + span.rows, pos.col};
        const auto found = by_start.find({start, step(start, way)});
        if (clue.entries.empty() && found != by_start.end() && found->second->main == ClueId{})
          tie(clue, *found->second);
      }
      if (clue.entries.empty())
        reading_.warn(node, fmt::format("no word starts beside this clue at {}", to_string(pos)));
    }
  }

  /// A list that only repeats the clues in the cells is there for programs that can't show those.
  void drop_repeated_lists() {
    if (reading_.clues_in_cells.empty()) return;
    const auto gist = [](const Clue& clue) { return std::pair(clue.entries, collapse_space(clue.text.plain())); };
    std::map<std::pair<std::vector<EntryId>, std::string>, ClueId> in_cells;
    for (const Clue& clue : puzzle_.clue_lists.back().clues) in_cells.emplace(gist(clue), clue.id);
    std::map<ClueId, ClueId> originals;
    std::erase_if(puzzle_.clue_lists, [&](const ClueList& list) {
      const auto is_repeat = [&](const Clue& clue) { return !clue.entries.empty() && in_cells.contains(gist(clue)); };
      if (list.role == ListRole::InCells || list.clues.empty() || !std::ranges::all_of(list.clues, is_repeat))
        return false;
      for (const Clue& clue : list.clues) originals[clue.id] = in_cells.at(gist(clue));
      return true;
    });
    for_each_clue(puzzle_, [&](Clue& clue) {
      if (clue.link && originals.contains(clue.link->clue)) clue.link->clue = originals.at(clue.link->clue);
    });
  }

  void tie_links() {
    for_each_clue(puzzle_, [&](Clue& clue) {
      const auto found = links_.find(clue.id);
      if (found == links_.end()) return;
      const auto [word, part] = found->second;
      if (word->main == ClueId{}) return tie(clue, *word);
      clue.link = ClueLink{word->main, part};
    });
  }

  Reading& reading_;
  Puzzle& puzzle_;
  XmlNode body_;
  Assembler assembler_{puzzle_};
  std::vector<Word> words_;
  std::map<std::string, std::size_t> by_id_;
  std::map<ClueId, std::pair<Word*, int>> links_;
  std::set<ListRole> roles_;
  std::size_t cells_ = 0;
  bool crosses_blocks_ = false;
};

}  // namespace

void read_words_and_clues(Reading& reading, XmlNode body) { ClueReader(reading, body).read(); }

}  // namespace gridwright::formats::jpz
