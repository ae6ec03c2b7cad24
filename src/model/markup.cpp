#include "model/markup.hpp"

#include <algorithm>
#include <ranges>

namespace gridwright {
namespace {

struct Tag {
  std::string_view open, close;
  bool TextStyle::* style;
};

constexpr Tag kTags[] = {
    {"<b>", "</b>", &TextStyle::bold},          {"<i>", "</i>", &TextStyle::italic},
    {"<u>", "</u>", &TextStyle::underline},     {"<s>", "</s>", &TextStyle::strike},
    {"<sub>", "</sub>", &TextStyle::subscript}, {"<sup>", "</sup>", &TextStyle::superscript},
};
constexpr std::string_view kLessThan = "&lt;", kAmpersand = "&amp;";

const Tag* tag_at(std::string_view text) {
  if (!text.starts_with('<')) return nullptr;
  const auto* found = std::ranges::find_if(
      kTags, [&](const Tag& tag) { return text.starts_with(tag.open) || text.starts_with(tag.close); });
  return found == std::end(kTags) ? nullptr : found;
}

bool is_escape(std::string_view text) { return text.starts_with(kLessThan) || text.starts_with(kAmpersand); }

void append_escaped(std::string& markup, std::string_view text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    markup += tag_at(text) ? kLessThan : is_escape(text) ? kAmpersand : text.substr(0, 1);
  }
}

}  // namespace

RichText from_markup(std::string_view markup) {
  RichText text;
  TextStyle style;
  while (!markup.empty()) {
    std::size_t length = 0;
    if (const Tag* tag = tag_at(markup)) {
      style.*tag->style = markup.starts_with(tag->open);
      length = markup.find('>') + 1;
    } else if (is_escape(markup)) {
      text.append(markup.starts_with(kLessThan) ? "<" : "&", style);
      length = markup.find(';') + 1;
    } else {
      length = std::min(markup.find_first_of("<&", 1), markup.size());
      text.append(markup.substr(0, length), style);
    }
    markup.remove_prefix(length);
  }
  return text;
}

std::string to_markup(const RichText& text) {
  std::string markup;
  for (const TextRun& run : text.runs()) {
    for (const Tag& tag : kTags) markup += run.style.*tag.style ? tag.open : "";
    append_escaped(markup, run.text);
    for (const Tag& tag : kTags | std::views::reverse) markup += run.style.*tag.style ? tag.close : "";
  }
  return markup;
}

}  // namespace gridwright
