#include "formats/support/html.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/support/text.hpp"

namespace gridwright::formats {
namespace {

/// Names for consecutive code points; "-" skips one.
constexpr std::pair<char32_t, std::string_view> kEntityRuns[] = {
    {0x22, "quot - - - amp apos"},
    {0x3C, "lt - gt"},
    {0xA0,
     "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute "
     "micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig "
     "Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash "
     "Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute "
     "ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc "
     "uuml yacute thorn yuml"},
    {0x152, "OElig oelig"},
    {0x160, "Scaron scaron"},
    {0x391,
     "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho - Sigma Tau Upsilon Phi "
     "Chi Psi Omega"},
    {0x3B1,
     "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf sigma tau upsilon "
     "phi chi psi omega"},
    {0x2002,
     "ensp emsp - - - - - thinsp - - zwnj zwj lrm rlm - - - ndash mdash - - - lsquo rsquo sbquo - ldquo rdquo "
     "bdquo - dagger Dagger bull - - - hellip"},
    {0x2030, "permil - prime Prime - - - - - lsaquo rsaquo"},
    {0x20AC, "euro"},
    {0x2122, "trade"},
    {0x2190, "larr uarr rarr darr harr"},
    {0x2212, "minus - - - - - - - radic - - - infin"},
    {0x2260, "ne equiv - - le ge"},
    {0x2660, "spades - - clubs - hearts diams - - - sung - - flat natur sharp"},
};

char32_t named_character(std::string_view name) {
  static const std::map<std::string_view, char32_t> characters = [] {
    std::map<std::string_view, char32_t> all;
    for (auto [character, names] : kEntityRuns) {
      for (const std::string_view known : split(names, ' ')) all.emplace(known, character++);
    }
    all.erase("-");
    return all;
  }();
  const auto found = characters.find(name);
  return found == characters.end() ? 0 : found->second;
}

char32_t numbered_character(std::string_view digits) {
  const bool hex = digits.starts_with('x') || digits.starts_with('X');
  const char* end = digits.data() + digits.size();
  std::uint32_t number = 0;
  const auto parsed = std::from_chars(digits.data() + hex, end, number, hex ? 16 : 10);
  if (parsed.ptr != end || parsed.ec == std::errc::invalid_argument) return 0;
  const bool valid = number > 0 && number <= 0x10FFFF && (number < 0xD800 || number > 0xDFFF);
  return valid ? number : kReplacementCharacter;
}

struct Tag {
  std::string name;
  bool closes = false, is_empty = false, has_attributes = false;
};

/// Removes the tag that `html` starts with, if it is one that we know.
std::optional<Tag> take_tag(std::string_view& html) {
  const std::size_t end = html.starts_with('<') ? html.find_first_of("<>", 1) : std::string_view::npos;
  if (end == std::string_view::npos || html[end] != '>') return std::nullopt;
  std::string_view inside = html.substr(1, end - 1);
  Tag tag{.closes = inside.starts_with('/'), .is_empty = inside.ends_with('/')};
  inside.remove_prefix(tag.closes);
  tag.name = ascii_lower(inside.substr(0, inside.find_first_of(" \t\n/")));
  const std::string_view rest = trim(inside.substr(tag.name.size()));
  tag.has_attributes = contains(rest, "=");
  TextStyle unused;
  const bool known =
      style_flag(unused, tag.name) ||
      is_one_of(tag.name, {"br", "p",  "div", "span", "a",      "img",  "font", "small", "big", "code", "tt",
                           "ul", "ol", "li",  "hr",   "center", "mark", "h1",   "h2",    "h3",  "h4"});
  if (!known || (!tag.has_attributes && !rest.empty() && rest != "/")) return std::nullopt;
  html.remove_prefix(end + 1);
  return tag;
}

class HtmlReader {
 public:
  void add_text(std::string_view text) { markup_.text.append(text, style_); }

  void add_tag(const Tag& tag) {
    const bool is_block = is_one_of(tag.name, {"p", "div", "li"});
    if (tag.name == "br" || (is_block && !tag.closes)) add_text("\n");
    const bool has_effect = style_flag(style_, tag.name) || is_one_of(tag.name, {"br", "p", "div", "span"});
    if (!has_effect || tag.has_attributes) markup_.complete = false;
    if (tag.is_empty || is_one_of(tag.name, {"br", "hr", "img", "p", "li"})) return;
    if (!tag.closes) {
      open_.push_back(tag.name);
      check_nesting(static_cast<int>(open_.size()));
    } else if (const auto opener = std::ranges::find(open_, tag.name); opener != open_.end()) {
      open_.erase(opener);
    }
    style_ = {};
    for (const std::string& name : open_) {
      if (bool* flag = style_flag(style_, name)) *flag = true;
    }
  }

  Markup finish() const { return {markup_.text.trimmed(), markup_.complete}; }

 private:
  Markup markup_;
  std::vector<std::string> open_;
  TextStyle style_;
};

}  // namespace

bool* style_flag(TextStyle& style, std::string_view tag) {
  if (is_one_of(tag, {"b", "strong"})) return &style.bold;
  if (is_one_of(tag, {"i", "em", "cite"})) return &style.italic;
  if (is_one_of(tag, {"s", "strike", "del"})) return &style.strike;
  if (tag == "u") return &style.underline;
  if (tag == "sub") return &style.subscript;
  return tag == "sup" ? &style.superscript : nullptr;
}

char32_t take_entity(std::string_view& text) {
  constexpr std::size_t kLongest = 32;
  const std::size_t end = text.starts_with('&') ? text.substr(0, kLongest).find(';') : std::string_view::npos;
  if (end == std::string_view::npos) return 0;
  const std::string_view name = text.substr(1, end - 1);
  const char32_t character = name.starts_with('#') ? numbered_character(name.substr(1)) : named_character(name);
  if (character != 0) text.remove_prefix(end + 1);
  return character;
}

Markup parse_html(std::string_view html) {
  if (html.find_first_of("<&") == std::string_view::npos) return {RichText(trim(html))};
  HtmlReader reader;
  while (!html.empty()) {
    if (const std::optional<Tag> tag = take_tag(html)) {
      reader.add_tag(*tag);
    } else if (const char32_t character = take_entity(html)) {
      reader.add_text(to_utf8(character));
    } else {
      const std::string_view text = html.substr(0, html.find_first_of("<&", 1));
      reader.add_text(text);
      html.remove_prefix(text.size());
    }
  }
  return reader.finish();
}

std::string escape_html(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '&' || c == '<' || c == '>') {
      escaped += c == '&' ? "&amp;" : c == '<' ? "&lt;" : "&gt;";
    } else {
      escaped += c;
    }
  }
  return escaped;
}

std::string to_html(const RichText& text, bool span_plain_runs) {
  const bool spans = span_plain_runs && text.has_styles();
  std::string html;
  for (const TextRun& run : text.runs()) {
    std::string piece = replace_all(escape_html(run.text), "\n", "<br/>");
    const auto wrap = [&](const std::string& tag) { piece.insert(0, "<" + tag + ">").append("</" + tag + ">"); };
    if (TextStyle style = run.style; style != TextStyle{}) {
      for (const char* tag : {"i", "b", "u", "s", "sub", "sup"}) {
        if (*style_flag(style, tag)) wrap(tag);
      }
    } else if (spans) {
      wrap("span");
    }
    html += piece;
  }
  return html;
}

std::string to_html_if_needed(const RichText& text) {
  std::string plain = text.plain();
  const bool is_safe = !contains(plain, "<") && parse_html(plain).text == text;
  return is_safe ? plain : to_html(text);
}

}  // namespace gridwright::formats
