#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "formats/jpz/jpz.hpp"
#include "formats/support/html.hpp"
#include "formats/support/text.hpp"

namespace gridwright::formats::jpz {
namespace {

std::string markup_extra(std::string_view element) { return fmt::format("{} {}", element, kMarkupExtra); }

class SnippetReader {
 public:
  explicit SnippetReader(Breaks breaks) : breaks_(breaks) {}

  Markup read(XmlNode node) {
    add_children(node, {});
    return {markup_.text.trimmed(), markup_.complete};
  }

 private:
  void add_children(XmlNode parent, TextStyle style) {
    for (const XmlNode child : parent) {
      const std::string name = ascii_lower(local_name(child));
      if (name.empty() || name == "br") {
        name.empty() ? add_text(raw_text(child), style) : add("\n", style);
        continue;
      }
      TextStyle inner = style;
      bool* flag = style_flag(inner, name);
      if (flag) *flag = true;
      if ((!flag && name != "span") || child.first_attribute()) markup_.complete = false;
      add_children(child, inner);
    }
  }

  // A line break in the file is otherwise only its layout, and with its indentation counts as one space.
  void add_text(const std::string& text, TextStyle style) {
    if (breaks_ == Breaks::Raw) return add(text, style);
    const std::vector<std::string_view> lines = split(text, '\n');
    for (std::size_t i = 0; i < lines.size(); ++i) {
      std::string_view line = lines[i];
      while (i > 0 && !line.empty() && is_space(line.front())) line.remove_prefix(1);
      while (i + 1 < lines.size() && !line.empty() && is_space(line.back())) line.remove_suffix(1);
      owes_space_ = owes_space_ || i > 0;
      add(breaks_ == Breaks::Backslash ? replace_all(line, "\\n", "\n") : std::string(line), style);
    }
  }

  void add(std::string_view text, TextStyle style) {
    if (text.empty()) return;
    const bool spaced = is_space(text[0]) || markup_.text.empty() || is_space(markup_.text.runs().back().text.back());
    if (std::exchange(owes_space_, false) && !spaced) markup_.text.append(" ", style);
    markup_.text.append(text, style);
  }

  Breaks breaks_;
  Markup markup_;
  bool owes_space_ = false;
};

bool still_says(const std::string& markup, const RichText& text, Breaks breaks) {
  try {
    return SnippetReader(breaks).read(XmlFile("<span>" + markup + "</span>").root()).text == text;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

RichText read_snippet(XmlNode node, Breaks breaks, Extras& extras) {
  Markup markup = SnippetReader(breaks).read(node);
  if (!markup.complete) {
    std::string source;
    for (const XmlNode child : node) source += to_xml(child);
    extras.push_back({kName, markup_extra(local_name(node)), std::move(source)});
  }
  return std::move(markup.text);
}

std::string write_snippet(const RichText& text, std::string_view element, Breaks breaks, const Extras& extras) {
  const std::string* kept = extras.empty() ? nullptr : find_extra(extras, kName, markup_extra(element));
  if (kept && still_says(*kept, text, breaks)) return *kept;
  std::string markup = to_html(text, true);
  if (breaks != Breaks::Backslash) return markup;
  // An empty span keeps a real backslash and n apart.
  return replace_all(replace_all(markup, "\\n", "\\<span/>n"), "<br/>", "\\n");
}

}  // namespace gridwright::formats::jpz
