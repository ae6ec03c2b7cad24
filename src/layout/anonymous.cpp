#include "layout/anonymous.hpp"

#include <cctype>

#include "base/strings.hpp"

namespace gridwright::layout {
namespace {

/// Whole words only, in any case.
void hide_name(std::string& text, const std::string& name) {
  const std::string lower = ascii_lower(text);
  const auto in_word = [&](std::size_t at) {
    return at < lower.size() && std::isalnum(static_cast<unsigned char>(lower[at]));
  };
  for (std::size_t at = lower.size(); at > 0 && (at = lower.rfind(name, at - 1)) != std::string::npos;) {
    if (!in_word(at - 1) && !in_word(at + name.size())) text.replace(at, name.size(), "…");
  }
}

void hide_name(RichText& text, const std::string& name) {
  RichText hidden;
  for (TextRun run : text.runs()) {
    hide_name(run.text, name);
    hidden.append(run.text, run.style);
  }
  text = std::move(hidden);
}

}  // namespace

Document without_author(Document document) {
  Metadata& about = document.puzzle.metadata;
  PrintSettings& print = document.settings.print;
  std::string name = ascii_lower(collapse_space(about.author));
  if (name.starts_with("by ")) name.erase(0, 3);
  for (std::string* credit : {&about.author, &about.copyright, &about.rights, &about.url, &print.manuscript.address,
                              &print.manuscript.email}) {
    credit->clear();
  }
  print.manuscript.anonymous = false;
  if (name.empty()) return document;
  for (std::string* text :
       {&about.title, &about.editor, &about.publisher, &about.identifier, &about.clues_heading,
        &about.alternative_clues_heading, &print.header, &print.footer, &print.manuscript.theme_note}) {
    hide_name(*text, name);
  }
  for (std::optional<std::string>* text : {&print.later_header, &print.later_footer}) {
    if (*text) hide_name(**text, name);
  }
  for (RichText* text : {&about.instructions, &about.notes, &about.explanation}) hide_name(*text, name);
  return document;
}

}  // namespace gridwright::layout
