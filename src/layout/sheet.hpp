#pragma once

#include <optional>
#include <string>
#include <vector>

#include "layout/fit.hpp"
#include "layout/grid_drawing.hpp"

namespace gridwright::layout {

/// Makes paragraphs in one puzzle's fonts, language and direction.
struct Typography {
  Typography(const Language& language, const PrintFonts& fonts, Measurer& measurer);

  Paragraph text(const RichText& content) const { return {content, {body, right_to_left}, measurer}; }
  Paragraph bold(const RichText& content) const;
  Paragraph title(const RichText& content) const { return {content, {display, right_to_left}, measurer}; }

  Measurer& measurer;
  Font body, display;
  bool right_to_left;
};

RichText emboldened(const RichText& text);
/// In bold, cut short with an ellipsis if it is wider than so many ems.
Paragraph shortened(const std::string& text, double ems, const Typography& type);

/// Something to print, which starts on a new page and takes as many as it needs.
struct Sheet {
  std::string title;
  std::string subtitle;  // "Solution"
  std::string byline;
  std::vector<std::string> blanks;  // lines to fill in, above the title
  std::string stamp;                // in the place of those lines
  std::vector<RichText> preamble;
  std::optional<Figure> figure;
  Flow flow;
  RichText boxed;        // at the foot of the first page
  std::string footnote;  // under that, small
  std::string reminder;  // at the head of each further page
  bool reminder_on_first_page = false;
  FitRules rules;
  bool column_rule = false;
  double note_size = 9.5;  // which the rest of the heading is in proportion to
};

/// The paper, and what its margins leave. The two areas are of one size, and differ only in a book.
struct PageFrame {
  Size paper;
  Box area, facing_area;
};

std::vector<Page> lay_out_sheet(Sheet sheet, const PageFrame& frame, const Typography& type);

}  // namespace gridwright::layout
