#include "layout/document_layout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "layout/anonymous.hpp"
#include "layout/paper.hpp"
#include "layout/puzzle_sheets.hpp"
#include "layout/running_heads.hpp"
#include "model/kinds.hpp"

namespace gridwright::layout {
namespace {

constexpr double kSmallestArea = 30 * kMillimetre;

bool shows_solved_grid(std::string_view name) {
  return name == "solution" || name == "answers" || name == "answer-grid" || name == "manuscript";
}

bool shows_answers(std::string_view name) {
  return shows_solved_grid(name) || name == "explanations" || name == "answer-list";
}

/// A puzzle with no clues yet is printed for its constructor, who wants to see the fill.
std::vector<std::string> sheet_names(const Document& document) {
  if (!document.settings.print.sheets.empty()) return document.settings.print.sheets;
  return {!has_clues(document.puzzle) && has_answers(document) ? "answers" : "puzzle"};
}

void check_answers(const std::string& name, const Document& document, Diagnostics& warnings) {
  const WorksheetSettings& worksheet = document.settings.print.worksheet;
  const bool helps = name == "worksheet" && (worksheet.key || worksheet.word_bank || worksheet.first_letters);
  const bool needed = shows_answers(name);
  if (!may_print_sheet(document, name)) {
    throw Error(fmt::format("this puzzle is locked, so its {} sheet can't be printed; unlock it first", name));
  }
  if (is_distributable(document) && name == "answer-list") return;
  if ((needed || helps) && name != "explanations" && !has_answers(document)) {
    warnings.push_back({{}, fmt::format("the puzzle has no answers, so its {} sheet shows none", name)});
  }
}

std::vector<Sheet> sheets_named(std::string_view name, const PuzzleSheets& sheets) {
  using Maker = Sheet (PuzzleSheets::*)() const;
  constexpr std::pair<std::string_view, Maker> kMakers[] = {
      {"solution", &PuzzleSheets::solution},
      {"answers", &PuzzleSheets::answers},
      {"grid", &PuzzleSheets::grid},
      {"answer-grid", &PuzzleSheets::answer_grid},
      {"answer-list", &PuzzleSheets::answer_list},
      {"hints", &PuzzleSheets::hints},
      {"explanations", &PuzzleSheets::explanations},
      {"word-sizes", &PuzzleSheets::word_sizes},
  };
  if (name == "manuscript") return sheets.manuscript();
  if (name == "worksheet") return sheets.worksheet();
  std::vector<Sheet> one;
  if (name == "puzzle") one.push_back(sheets.puzzle(sheets.blank_view()));
  for (const auto& [known, make] : kMakers) {
    if (known == name) one.push_back((sheets.*make)());
  }
  if (one.empty()) throw Error(fmt::format("there is no sheet called \"{}\"", name));
  return one;
}

Size paper_for(const PrintSettings& settings, const PuzzleSheets& sheets) {
  std::string name = settings.paper;
  if (trim(name).empty() || ascii_lower(name) == "auto") {
    name = std::ranges::count(settings.sheets, "manuscript") > 0 && sheets.is_american_manuscript() ? "letter" : "a4";
  }
  const Size paper = parse_paper(name, "print.paper");
  return settings.landscape && paper.width < paper.height ? Size{paper.height, paper.width} : paper;
}

void check_grid(const Puzzle& puzzle) {
  if (puzzle.grid.empty()) throw Error("the puzzle has no grid to print");
}

}  // namespace

bool may_print_sheet(const Document& document, std::string_view name) {
  return name == "answer-list" ? may_print_answer_list(document) : !is_distributable(document) || !shows_answers(name);
}

LaidOut lay_out_document(const Document& document, Measurer& measurer) {
  if (document.settings.print.manuscript.anonymous) return lay_out_document(without_author(document), measurer);
  check_grid(document.puzzle);
  const PrintSettings& settings = document.settings.print;
  const PuzzleSheets sheets(document, settings, measurer);
  const Size paper = paper_for(settings, sheets);
  const Box whole = Box{0, 0, paper.width, paper.height}.inset(settings.margin_mm * kMillimetre);
  const Box area = inside_running_heads(whole, settings);
  if (std::min(area.width, area.height) < kSmallestArea) {
    throw Error(fmt::format("margins of {} mm leave too little of the page; lower print.margin", settings.margin_mm));
  }

  LaidOut result;
  for (const std::string& name : sheet_names(document)) {
    check_answers(name, document, result.warnings);
    for (Sheet& sheet : sheets_named(name, sheets)) {
      if (!sheet.figure && sheet.flow.items.empty() && sheet.preamble.empty()) {
        result.warnings.push_back({{}, fmt::format("the puzzle has nothing for its {} sheet", name)});
      } else if (name == "puzzle" && settings.clues == PrintedClues::Alternative && sheet.flow.items.empty() &&
                 kind_of(document.puzzle) == PuzzleKind::Crossword) {
        result.warnings.push_back({{}, "the puzzle has no alternative clues"});
      }
      std::ranges::move(lay_out_sheet(std::move(sheet), {paper, area, area}, sheets.type()),
                        std::back_inserter(result.pages));
    }
  }
  add_running_heads(result.pages, whole, document, sheets.type());
  return result;
}

LaidOut lay_out_grid(const Document& document, Measurer& measurer, std::optional<double> width) {
  check_grid(document.puzzle);
  const PuzzleSheets sheets(document, document.settings.print, measurer);
  const std::vector<std::string> names = sheet_names(document);
  const std::string& name = names.front();
  if (name == "answer-list" || name == "hints" || name == "explanations") {
    throw Error(fmt::format("the {} sheet has no grid; write a PDF, or set print.image.area=page", name));
  }
  LaidOut result;
  if (name != "worksheet") check_answers(name, document, result.warnings);
  if (names.size() > 1)
    result.warnings.push_back({{}, fmt::format("an image holds one grid, so only {} was drawn", name)});
  const GridView view = name == "worksheet"       ? sheets.worksheet_view(false)
                        : shows_solved_grid(name) ? sheets.solved_view()
                                                  : sheets.blank_view();
  const Figure figure = grid_figure(document.puzzle, view);
  const double cell_size =
      width ? *width / figure.size.width : std::max(view.theme.cell_pixels, 1) * kPixel * document.settings.print.zoom;
  Page& page = result.pages.emplace_back(Page{{figure.size.width * cell_size, figure.size.height * cell_size}});
  Canvas canvas(page, {0, 0, page.size.width, page.size.height}, sheets.type().right_to_left, measurer);
  figure.draw(canvas, {0, 0}, cell_size);
  return result;
}

}  // namespace gridwright::layout
