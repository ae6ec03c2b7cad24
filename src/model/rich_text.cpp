#include "model/rich_text.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace gridwright {

void RichText::append(std::string_view text, TextStyle style) {
  if (text.empty()) return;
  if (!runs_.empty() && runs_.back().style == style) {
    runs_.back().text += text;
  } else {
    runs_.push_back({std::string(text), style});
  }
}

void RichText::append(const RichText& other) {
  for (const TextRun& run : other.runs_) append(run.text, run.style);
}

bool RichText::has_styles() const {
  return std::ranges::any_of(runs_, [](const TextRun& run) { return run.style != TextStyle{}; });
}

std::string RichText::plain() const {
  std::string text;
  for (const TextRun& run : runs_) text += run.text;
  return text;
}

RichText RichText::trimmed() const {
  const std::string whole = plain();
  const std::string_view kept = trim(whole);
  const auto first = static_cast<std::size_t>(kept.data() - whole.data());
  RichText result;
  std::size_t start = 0;
  for (const TextRun& run : runs_) {
    const std::size_t from = std::max(start, first), to = std::min(start + run.text.size(), first + kept.size());
    if (from < to) result.append(std::string_view(whole).substr(from, to - from), run.style);
    start += run.text.size();
  }
  return result;
}

}  // namespace gridwright
