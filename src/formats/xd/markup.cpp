#include <algorithm>

#include "base/strings.hpp"
#include "formats/xd/xd.hpp"

namespace gridwright::formats::xd {
namespace {

constexpr std::pair<char, bool TextStyle::*> kMarks[] = {{'/', &TextStyle::italic},    {'*', &TextStyle::bold},
                                                         {'_', &TextStyle::underline}, {'-', &TextStyle::strike},
                                                         {'~', &TextStyle::subscript}, {'^', &TextStyle::superscript}};

class MarkupReader {
 public:
  Markup read(std::string_view text) {
    add(text, {});
    return {markup_.text.trimmed(), markup_.complete};
  }

 private:
  // A mark ends at its first closer, so it can't nest in itself and the depth is bounded.
  void add(std::string_view text, TextStyle style) {
    std::string openers = "/*_-~^@!#";
    while (!text.empty()) {
      const bool opens = text.size() > 1 && text[0] == '{' && contains(openers, text.substr(1, 1));
      const std::size_t end = opens ? text.find(std::string{text[1], '}'}, 2) : std::string_view::npos;
      if (end != std::string_view::npos) {
        add_marked(text[1], text.substr(2, end - 2), style);
        text.remove_prefix(end + 2);
        continue;
      }
      if (opens) std::erase(openers, text[1]);
      const std::string_view plain = text.substr(0, text.find('{', 1));
      markup_.text.append(replace_all(plain, "\\", "\n"), style);
      text.remove_prefix(plain.size());
    }
  }

  void add_marked(char mark, std::string_view inside, TextStyle style) {
    for (const auto& [known, flag] : kMarks) {
      if (mark != known) continue;
      style.*flag = true;
      return add(inside, style);
    }
    // An image's description follows its address; a link's or a colour's text comes first.
    if (mark == '!') inside = contains(inside, "|") ? inside.substr(inside.find('|') + 1) : "";
    markup_.complete = false;
    add(trim(inside.substr(0, inside.find('|'))), style);
  }

  Markup markup_;
};

}  // namespace

Markup parse_markup(std::string_view text) { return MarkupReader().read(text); }

std::string to_markup(const RichText& text) {
  std::string markup;
  for (const TextRun& run : text.runs()) {
    std::string piece = replace_all(run.text, "\n", "\\");
    for (const auto& [mark, flag] : kMarks) {
      if (run.style.*flag) piece = std::string{'{', mark}.append(piece).append({mark, '}'});
    }
    markup += piece;
  }
  return markup;
}

}  // namespace gridwright::formats::xd
