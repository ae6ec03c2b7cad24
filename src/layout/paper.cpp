#include "layout/paper.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/strings.hpp"

namespace gridwright::layout {
namespace {

constexpr double kSmallestPaper = 2 * kInch, kLargestPaper = 200 * kInch;  // the latter is PDF's own limit

struct NamedPaper {
  std::string_view name, size;
};

constexpr NamedPaper kPapers[] = {
    {"a0", "841x1189mm"}, {"a1", "594x841mm"},    {"a2", "420x594mm"},   {"a3", "297x420mm"},
    {"a4", "210x297mm"},  {"a5", "148x210mm"},    {"a6", "105x148mm"},   {"b4", "250x353mm"},
    {"b5", "176x250mm"},  {"letter", "8.5x11in"}, {"legal", "8.5x14in"}, {"tabloid", "11x17in"},
};

/// Takes the unit off the end of `text`.
std::string_view take_unit(std::string_view& text, std::string_view usual) {
  text = trim(text);
  for (const std::string_view unit : {"mm", "cm", "in", "pt", "px"}) {
    if (!text.ends_with(unit)) continue;
    text.remove_suffix(unit.size());
    return unit;
  }
  return usual;
}

std::optional<double> length_of(std::string_view text, std::string_view usual_unit, double pixel) {
  const std::string_view unit = take_unit(text, usual_unit);
  const std::optional<double> number = parse_number(replace_all(text, ",", "."));
  if (!number || *number < 0) return std::nullopt;
  if (unit == "mm" || unit == "cm") return *number * kMillimetre * (unit == "cm" ? 10 : 1);
  return *number * (unit == "in" ? kInch : unit == "px" ? pixel : 1);
}

}  // namespace

Size parse_paper(std::string_view text, std::string_view what) {
  std::string size = replace_all(ascii_lower(trim(text)), "×", "x");
  for (const NamedPaper& paper : kPapers) {
    if (paper.name == size) size = paper.size;
  }
  std::string_view numbers = size;
  const std::string_view unit = take_unit(numbers, "in");
  const std::vector<std::string_view> sides = split(numbers, 'x');
  const auto width = length_of(sides.front(), unit, kPixel), height = length_of(sides.back(), unit, kPixel);
  if (sides.size() != 2 || !width || !height) {
    throw Error(fmt::format(
        "{} takes a0 to a6, b4, b5, letter, legal, tabloid, or a size such as 6x9in or 150x200mm, not \"{}\"", what,
        text));
  }
  if (std::min(*width, *height) < kSmallestPaper || std::max(*width, *height) > kLargestPaper) {
    throw Error(fmt::format("{} takes sides from 2 to 200 inches, not \"{}\"", what, text));
  }
  return {*width, *height};
}

double parse_length(std::string_view text, std::string_view what, std::string_view usual_unit, double pixel) {
  if (const auto length = length_of(ascii_lower(text), usual_unit, pixel)) return *length;
  throw Error(fmt::format("{} takes a length in mm, cm, in, pt or px, such as 90mm, not \"{}\"", what, text));
}

}  // namespace gridwright::layout
