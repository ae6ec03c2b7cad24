#include "layout/sheet.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace gridwright::layout {
namespace {

constexpr double kFinestRule = 0.75;
// The most of a page's height that any one part of its heading or foot may take.
constexpr double kMostShare = 0.16;

/// Sets what stands above and below a first page's columns, and keeps track of the room left between.
class Surround {
 public:
  Surround(Canvas& canvas, Box area, const Typography& type, double size)
      : canvas_(canvas), type_(type), size_(size), most_(kMostShare * area.height), room_(area) {}

  const Box& room() const { return room_; }

  void add_blanks(const std::vector<std::string>& names, const std::string& stamp) {
    if (names.empty() && stamp.empty()) return;
    const double size = std::min(1.1 * size_, most_ / 4), height = 2 * size;
    if (!stamp.empty()) {
      canvas_.paragraph(type_.bold(RichText(stamp)), {room_.x, room_.y, room_.width, height}, {1.4 * size});
      room_ = room_.below(height + size);
      return;
    }
    const double unit = room_.width / static_cast<double>(names.size() + 1);  // the first is twice as long
    Box box{room_.x, room_.y + height - 1.4 * size, 2 * unit, 1.4 * size};
    for (const std::string& name : names) {
      const Paragraph label = type_.text(RichText(name));
      const double width = std::min(label.width() * size + 1, box.width * 0.6);
      const double gap = &name == &names.back() ? 0 : std::min(size, box.width * 0.1);
      canvas_.paragraph(label, {box.x, box.y, width, box.height}, {size});
      canvas_.rule({box.x + width + 3, box.y + 1.05 * size, box.width - width - 3 - gap, 0}, kFinestRule);
      box = {box.right(), box.y, unit, box.height};
    }
    room_ = room_.below(height + size);
  }

  void add_title(const Sheet& sheet) {
    RichText words = emboldened(RichText(sheet.title));
    if (!sheet.subtitle.empty()) {
      words.append(sheet.title.empty() ? emboldened(RichText(sheet.subtitle)) : RichText(" — " + sheet.subtitle));
    }
    const Paragraph title = type_.title(words), byline = type_.text(RichText(sheet.byline));
    if (title.empty() && byline.empty()) return;
    const double largest = std::min({2.2 * size_, room_.width / 20 + 0.3 * size_, most_ / 2});
    const double size = std::clamp(room_.width / (title.width() + 0.01), 0.7 * largest, largest);
    const double title_width = title.width() * size + 1, byline_width = byline.width() * size_ + 1;
    double height = canvas_.paragraph(title, {room_.x, room_.y, room_.width, most_}, {size, TextRole::Title});
    const bool beside = title_width + 2 * size_ + byline_width <= room_.width && height > 0 &&
                        height < 1.5 * title.line_height() * size && size > 1.3 * size_;
    if (beside) {
      const double top = room_.y + title.ascent() * size - byline.ascent() * size_;
      const Box frame{room_.right() - byline_width, top, byline_width, byline.line_height() * size_};
      canvas_.paragraph(byline, frame, {size_, TextRole::Note, Align::End});
    } else if (!byline.empty()) {
      height += canvas_.paragraph(byline, {room_.x, room_.y + height + 1, room_.width, most_ / 2}, {size_}) + 2;
    }
    canvas_.rule(room_.below(height + 2.5), 1.25);
    room_ = room_.below(height + 2.5 + std::min(size_, most_ / 4));
  }

  /// Returns false, adding nothing, if it is too long for a heading.
  bool add_preamble(const std::vector<RichText>& preamble) {
    std::vector<Paragraph> paragraphs;
    double height = 0;
    for (const RichText& text : preamble) {
      height += height_of(paragraphs.emplace_back(type_.text(text)), room_.width, size_) + size_ / 2;
    }
    if (height > most_) return false;
    for (const Paragraph& paragraph : paragraphs) {
      room_ = room_.below(canvas_.paragraph(paragraph, room_, {size_}) + size_ / 2);
    }
    if (!paragraphs.empty()) room_ = room_.below(size_ / 2);
    return true;
  }

  void add_footnote(const std::string& text) {
    const Paragraph paragraph = type_.text(RichText(text));
    const double size = size_to_fit(paragraph, {room_.width, most_ / 2}, std::max(7.0, 0.78 * size_));
    const double height = height_of(paragraph, room_.width, size);
    canvas_.paragraph(paragraph, room_.below(room_.height - height), {size});
    if (height > 0) room_.height -= height + size * 0.8;
  }

  void add_boxed(const RichText& text) {
    const Paragraph paragraph = type_.text(text);
    if (paragraph.empty()) return;
    const double padding = std::min(0.7 * size_, most_ / 6), width = room_.width - 2 * padding;
    const double size = size_to_fit(paragraph, {width, 1.2 * most_}, 1.15 * size_);
    const Box box = room_.below(room_.height - height_of(paragraph, width, size) - 2 * padding);
    canvas_.outline(box.inset(kFinestRule / 2), kFinestRule);
    canvas_.paragraph(paragraph, box.inset(padding), {size, TextRole::Answer, Align::Centre});
    room_.height -= box.height + padding * 1.5;
  }

 private:
  Canvas& canvas_;
  const Typography& type_;
  const double size_, most_;
  Box room_;
};

void move_into_flow(Sheet& sheet, const Typography& type) {
  std::vector<FlowItem> items;
  items.reserve(sheet.preamble.size());
  for (const RichText& text : sheet.preamble) {
    items.push_back({.body = type.text(text), .role = TextRole::Note, .space_before = 0.5});
  }
  sheet.flow.items.insert(sheet.flow.items.begin(), items.begin(), items.end());
}

/// Between each two neighbours, for as far as both hold text.
void draw_column_rules(Canvas& canvas, const Columns& columns, std::span<const PlacedItem> page, double shift) {
  double foot = 0;
  for (const PlacedItem& placed : page) foot = std::max(foot, placed.y + placed.height);
  for (std::size_t i = 1; i < page.size(); ++i) {
    if (page[i].column == page[i - 1].column) continue;
    const Box &before = columns.at(page[i - 1].column), &after = columns.at(page[i].column);
    const double x = (before.right() + after.x) / 2 + shift, top = std::max(before.y, after.y);
    if (foot > top) canvas.line({x, top + 1}, {x, foot - 1}, kFinestRule);
  }
}

}  // namespace

Typography::Typography(const Language& language, const PrintFonts& fonts, Measurer& measurer)
    : measurer(measurer),
      body{.family = fonts.clues.empty() ? kSansFamily : fonts.clues, .language = language.tag},
      display{.family = fonts.title.empty() ? kSerifFamily : fonts.title, .language = language.tag},
      right_to_left(language.direction == ReadingDirection::RightToLeft) {}

Paragraph Typography::bold(const RichText& content) const { return text(emboldened(content)); }

RichText emboldened(const RichText& text) {
  RichText result;
  for (TextRun run : text.runs()) {
    run.style.bold = true;
    result.append(run.text, run.style);
  }
  return result;
}

Paragraph shortened(const std::string& text, double ems, const Typography& type) {
  Paragraph paragraph = type.bold(RichText(text));
  if (paragraph.width() <= ems) return paragraph;
  std::vector<std::string> characters = graphemes(text);
  characters.resize(std::min(characters.size(), static_cast<std::size_t>(std::max(ems, 0.0) * 3)));
  for (; !characters.empty() && paragraph.width() > ems; characters.pop_back()) {
    paragraph = type.bold(RichText(std::string(trim(join(characters, ""))) + "…"));
  }
  return paragraph;
}

std::vector<Page> lay_out_sheet(Sheet sheet, const PageFrame& frame, const Typography& type) {
  Page first{frame.paper}, foot;
  Canvas canvas(first, frame.area, type.right_to_left, type.measurer);
  const Paragraph reminder = type.text(RichText(sheet.reminder));
  const double reminder_room = reminder.empty() ? 0 : std::min(2.6 * sheet.note_size, frame.area.height / 8);
  const auto remind = [&](Canvas& page, Box area) {
    page.paragraph(reminder, {area.x, area.y, area.width, reminder_room * 0.6},
                   {sheet.note_size, TextRole::RunningHead});
  };
  if (sheet.reminder_on_first_page) remind(canvas, frame.area);
  Surround head(canvas, frame.area.below(sheet.reminder_on_first_page ? reminder_room : 0), type, sheet.note_size);
  head.add_blanks(sheet.blanks, sheet.stamp);
  head.add_title(sheet);
  if (!head.add_preamble(sheet.preamble)) move_into_flow(sheet, type);
  Canvas foot_canvas(foot, frame.area, type.right_to_left, type.measurer);
  Surround between(foot_canvas, head.room(), type, sheet.note_size);
  between.add_footnote(sheet.footnote);
  between.add_boxed(sheet.boxed);

  const Fit fit = find_fit(sheet.flow, sheet.figure ? std::optional(sheet.figure->size) : std::nullopt,
                           {between.room(), frame.area.below(reminder_room)}, sheet.rules);
  if (sheet.figure) sheet.figure->draw(canvas, fit.figure_corner, fit.cell_size);

  const SetFlow set(sheet.flow, fit.columns.later[0].width, fit.type);
  const std::vector<PlacedItem> placed =
      sheet.flow.items.empty() ? std::vector<PlacedItem>{} : set.place(fit.columns, fit.lists_apart);
  std::vector<Page> pages;
  pages.push_back(std::move(first));
  for (auto start = placed.begin(); start != placed.end();) {
    const int number = fit.columns.page_of(start->column);
    const auto end =
        std::find_if(start, placed.end(), [&](auto& p) { return fit.columns.page_of(p.column) != number; });
    pages.resize(number + 1, Page{frame.paper});
    const Box area = number % 2 == 0 ? frame.area : frame.facing_area;
    Canvas page(pages.back(), area, type.right_to_left, type.measurer);
    if (number > 0) remind(page, area);
    if (sheet.column_rule) draw_column_rules(page, fit.columns, {start, end}, area.x - frame.area.x);
    for (; start != end; ++start) {
      Box column = fit.columns.at(start->column);
      column.x += area.x - frame.area.x;
      set.draw(page, *start, column);
    }
  }
  pages[0].shapes.insert(pages[0].shapes.end(), foot.shapes.begin(), foot.shapes.end());
  return pages;
}

}  // namespace gridwright::layout
