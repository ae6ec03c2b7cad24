#include "layout/anonymous.hpp"

#include <algorithm>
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

void hide_email_addresses(std::string& text) {
  constexpr const char* kEnds = " \t\n|,;<>()";
  for (std::size_t at = 0; (at = text.find('@', at)) != std::string::npos; ++at) {
    const std::size_t start = text.find_last_of(kEnds, at) + 1,
                      end = std::min(text.find_first_of(kEnds, at), text.size());
    if (start < at && text.find('.', at) < end - 1) text.replace(at = start, end - start, "…");
  }
}

/// Nine digits are more than a date or a span of years has. A row of single ones is no telephone number.
void hide_telephone_numbers(std::string& text) {
  for (std::size_t at = 0; (at = text.find_first_of("+(0123456789", at)) != std::string::npos;) {
    const std::size_t end = std::min(text.find_first_not_of("+(0123456789) .-", at), text.size());
    const std::string run = text.substr(at, end - at);
    const auto digits = static_cast<std::size_t>(std::ranges::count_if(run, is_digit));
    const std::size_t size = run.find_last_of("0123456789") + 1;
    const bool hides = digits >= 9 && 5 * digits >= 3 * size;
    if (hides) text.replace(at, size, "…");
    at = hides ? at : end;
  }
}

void hide(std::string& text, const std::vector<std::string>& secrets) {
  hide_email_addresses(text);
  hide_telephone_numbers(text);
  for (const std::string& secret : secrets) hide_name(text, secret);
}

void hide(RichText& text, const std::vector<std::string>& secrets) {
  RichText hidden;
  for (TextRun run : text.runs()) {
    hide(run.text, secrets);
    hidden.append(run.text, run.style);
  }
  text = std::move(hidden);
}

}  // namespace

Document without_author(Document document) {
  Metadata& about = document.puzzle.metadata;
  PrintSettings& print = document.settings.print;
  const std::string own =
      about.url + "|" + print.manuscript.email + "|" + replace_all(print.manuscript.address, "\n", "|");
  std::vector<std::string> secrets{ascii_lower(collapse_space(about.author))};
  if (secrets[0].starts_with("by ")) secrets[0].erase(0, 3);
  for (const std::string_view line : split(own, '|')) secrets.push_back(ascii_lower(collapse_space(line)));
  std::erase(secrets, "");
  for (std::string* credit : {&about.author, &about.copyright, &about.rights, &about.url, &print.manuscript.address,
                              &print.manuscript.email}) {
    credit->clear();
  }
  print.manuscript.anonymous = false;
  for (std::string* text :
       {&about.title, &about.editor, &about.publisher, &about.identifier, &about.clues_heading,
        &about.alternative_clues_heading, &print.header, &print.footer, &print.manuscript.theme_note}) {
    hide(*text, secrets);
  }
  for (std::optional<std::string>* text : {&print.later_header, &print.later_footer}) {
    if (*text) hide(**text, secrets);
  }
  for (RichText* text : {&about.instructions, &about.notes, &about.explanation}) hide(*text, secrets);
  return document;
}

}  // namespace gridwright::layout
