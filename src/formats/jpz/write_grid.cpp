#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "formats/jpz/write.hpp"
#include "formats/support/text.hpp"
#include "model/kinds.hpp"

namespace gridwright::formats::jpz {
namespace {

XmlElement look_element(const Puzzle& puzzle) {
  const Theme &theme = puzzle.theme, plain;
  XmlElement look("grid-look");
  look.set("numbering-scheme", kSchemes[static_cast<int>(puzzle.numbering.scheme)])
      .set("cell-size-in-pixels", theme.cell_pixels);
  for (int i = 0; const auto& [name, member] : kColors) {
    if (i++ < 4 || theme.colors.*member != plain.colors.*member) look.set(name, theme.colors.*member);
  }
  if (theme.clue_divider != plain.clue_divider) look.set("clue-square-divider-width", theme.clue_divider);
  look.flag("thick-border", theme.thick_border).flag("italian-style", theme.italian_blocks);
  look.flag("bars-in-collocations", !puzzle.bars_end_entries);
  for (const auto& [name, member] : kFonts) {
    const std::string* style = find_extra(puzzle.extras, kName, fmt::format("{} style", name));
    if (!(theme.fonts.*member).empty()) look.set(name, (style ? *style : "") + theme.fonts.*member);
  }

  XmlElement sides("numbered-sides");
  sides.restore(puzzle.extras, kName).flag("top", puzzle.numbering.top_side).flag("left", puzzle.numbering.left_side);
  if (puzzle.numbering.top_side || puzzle.numbering.left_side) look.add(sides);
  XmlElement arrows("arrows");
  if (theme.arrows != plain.arrows || kind_of(puzzle) == PuzzleKind::Arrowword) {
    for (const auto& [name, member] : kArrowSizes) arrows.set(name, theme.arrows.*member);
  }
  if (!arrows.restore(puzzle.extras, kName).empty()) look.add(arrows);
  return look.restore(puzzle.extras, kName);
}

XmlElement arrow_element(const Arrow& arrow) {
  XmlElement element("arrow");
  element.set("from", kDirections[static_cast<int>(arrow.from)]).set("to", kDirections[static_cast<int>(arrow.to)]);
  if (arrow.offset != Arrow{}.offset) element.set("from-fraction", arrow.offset);
  return element.flag("continue-word", arrow.continues_word).flag("hidden", arrow.hidden).restore(arrow.extras, kName);
}

class GridWriter {
 public:
  GridWriter(Fitted& fitted, const Words& words, Mirror mirror)
      : fitted_(fitted), puzzle_(fitted.puzzle), grid_(puzzle_.grid), words_(words), mirror_(mirror) {
    for (const Picture& picture : puzzle_.pictures.library) pictures_[picture.id] = &picture;
    // Where no cell has a number, a reader would work them out, so hidden ones must be spelt.
    spell_hidden_labels_ = std::ranges::all_of(grid_, [](const Cell& cell) { return cell.label->empty(); });
  }

  XmlElement write() {
    XmlElement element("grid");
    element.set("width", grid_.width()).set("height", grid_.height()).add(look_element(puzzle_));
    Grid<char> covered(grid_.width(), grid_.height());
    for (const Pos pos : cell_order()) {
      if (covered[pos]) continue;
      element.add(cell_element(pos));
      for (const Pos by : Positions{grid_[pos].span.cols, grid_[pos].span.rows})
        covered[{pos.row + by.row, pos.col + by.col}] = 1;
    }
    add_placements(element);
    std::size_t homeless = 0;
    for (const ClueList& list : puzzle_.clue_lists) {
      for (const Clue& clue : list.clues) homeless += list.role == ListRole::InCells && !drawn_.contains(clue.id);
    }
    fitted_.lose(homeless, "clue", "dropped", "has no place for one that is in no list and no square");
    fitted_.lose(odd_pictures_, "picture", "dropped", "has only JPEG, GIF, PNG, WebP and SVG");
    return element.restore(puzzle_.extras, kName);
  }

 private:
  /// By rows, unless the clues in the cells are listed by columns, as Crossword Compiler has them.
  std::vector<Pos> cell_order() const {
    std::vector<Pos> order;
    std::vector<ClueId> by_rows, listed;
    for (const Pos pos : grid_.positions()) {
      order.push_back(pos);
      by_rows.insert(by_rows.end(), grid_[pos].clues.begin(), grid_[pos].clues.end());
    }
    for (const ClueList& list : puzzle_.clue_lists) {
      for (const Clue& clue : list.clues) {
        if (list.role == ListRole::InCells) listed.push_back(clue.id);
      }
    }
    if (listed != by_rows) std::ranges::stable_sort(order, {}, &Pos::col);
    return order;
  }

  /// With a rising range, whichever way the grid reads.
  void set_area(XmlElement& element, Pos corner, Span span) const {
    Range range{corner, {corner.row + span.rows - 1, corner.col + span.cols - 1}};
    if (mirror_.on) std::swap(range.first.col, range.last.col);
    set_range(element, range, mirror_);
  }

  std::optional<XmlElement> picture_element(PictureId id, bool solution_only) {
    const Picture& picture = *pictures_.at(id);
    const auto type = std::ranges::find(kMediaTypes, picture.media_type);
    if (type == std::end(kMediaTypes)) return ++odd_pictures_, std::nullopt;
    // Each cell repeats its picture, so a small document could otherwise ask for a file of any size.
    if ((picture_bytes_ += picture.data.view().size()) > kMaxFileBytes / 2) fitted_.refuse("over 128 MB of pictures");
    XmlElement element("background-picture");
    element.restore(picture.extras, kName).set("format", ascii_upper(kPictureFormats[type - kMediaTypes]));
    return element.flag("rebus", solution_only).add("encoded-image", encode_base64(picture.data.view()));
  }

  void add_placements(XmlElement& grid) {
    std::size_t lost = 0;
    for (const Placement& place : puzzle_.pictures.placements) {
      const auto fits = [](double start, double length, int room) {
        return start >= 0 && length >= 1 && start + length <= room && start == std::floor(start) &&
               length == std::floor(length);
      };
      if (place.in_front || !place.visible || !fits(place.x, place.width, grid_.width()) ||
          !fits(place.y, place.height, grid_.height())) {
        ++lost;
      } else if (std::optional<XmlElement> element = picture_element(place.picture, place.solution_only)) {
        set_area(*element, {static_cast<int>(place.y), static_cast<int>(place.x)},
                 {static_cast<int>(place.height), static_cast<int>(place.width)});
        grid.add(*element);
      }
    }
    fitted_.lose(lost, "placed picture", "dropped", "has them only behind whole squares");
  }

  void set_letters(XmlElement& element, Pos pos) const {
    const Cell& cell = grid_[pos];
    const Guess& guess = fitted_.document.progress.guesses[pos];
    const bool is_printed = cell.given && find_extra(cell.extras, kName, kPrintedExtra);
    if (is_printed || cell.kind != CellKind::Letter)
      element.set("type", is_printed ? "clue" : kCellTypes[static_cast<int>(cell.kind)]);
    if (cell.kind != CellKind::Letter) return;
    if (!cell.solution.empty()) element.set("solution", cell.solution);
    if (!guess.text.empty() || cell.given) element.set("solve-state", guess.text.empty() ? cell.solution : guess.text);
    if (guess.status != GuessStatus::Pen) element.set("solve-status", kStatuses[static_cast<int>(guess.status)]);
    element.flag("hint", cell.given && !is_printed);
  }

  void set_marks(XmlElement& element, Pos pos) const {
    const Cell& cell = grid_[pos];
    if (!cell.label->empty() || (spell_hidden_labels_ && fitted_.original.grid[pos].label))
      element.set("number", cell.label);
    element.set("top-right-number", cell.corner_label).set("bottom-right-number", cell.bottom_label);
    for (const Side side : {Side::Top, Side::Left, Side::Right, Side::Bottom}) {
      const bool is_ours = side == Side::Top || side == Side::Left || !grid_.contains(step(pos, toward(mirror_(side))));
      element.flag(kBars[static_cast<int>(side)], is_ours && has_bar(grid_, pos, mirror_(side)));
    }
    if (cell.no_entry != Axes{}) element.set("noclue", cell.no_entry.across + 2 * cell.no_entry.down);
    if (cell.style.shape) element.set("background-shape", "circle");
    for (const auto& [name, member] : kCellColors) element.set(name, cell.style.*member);
    if (cell.style.bold) element.set("bold", *cell.style.bold ? "true" : "false");
    if (cell.style.italic) element.set("italic", *cell.style.italic ? "true" : "false");
    element.set("clue-font-lines", cell.style.clue_lines);
  }

  XmlElement cell_element(Pos pos) {
    const Cell& cell = grid_[pos];
    XmlElement element("cell");
    set_area(element, pos, cell.span);
    set_letters(element, pos);
    set_marks(element, pos);
    for (const ClueId id : cell.clues) {
      element.add(words_.clue_element(*words_.index().clue(id), Breaks::Backslash));
      drawn_.insert(id);
    }
    for (const Arrow& arrow : cell.arrows) element.add(arrow_element(mirror_(arrow)));
    const bool solution_only = cell.style.picture_in_solution_only.value_or(false);
    if (const auto picture = cell.style.picture ? picture_element(*cell.style.picture, solution_only) : std::nullopt)
      element.add(*picture);
    return std::move(element.restore(cell.extras, kName));
  }

  Fitted& fitted_;
  const Puzzle& puzzle_;
  const Grid<Cell>& grid_;
  const Words& words_;
  Mirror mirror_;
  std::map<PictureId, const Picture*> pictures_;
  std::set<ClueId> drawn_;
  std::size_t odd_pictures_ = 0, picture_bytes_ = 0;
  bool spell_hidden_labels_ = false;
};

}  // namespace

XmlElement grid_element(Fitted& fitted, const Words& words, Mirror mirror) {
  return GridWriter(fitted, words, mirror).write();
}

}  // namespace gridwright::formats::jpz
