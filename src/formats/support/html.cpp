#include "formats/support/html.hpp"

#include <gumbo.h>

#include <algorithm>
#include <cctype>
#include <memory>

#include "base/strings.hpp"
#include "formats/support/text.hpp"

namespace gridwright::formats {
namespace {

/// The parser's time grows with the cell of their number.
constexpr int kMostTags = 10'000;

bool is_among(std::string_view name, std::string_view names) { return contains(names, " " + std::string(name) + " "); }

/// The length of the tag or comment that `html` starts with, and its name; 0 for what only looks like one.
std::pair<std::size_t, std::string> tag_at(std::string_view html) {
  if (html.starts_with("<!--")) return {std::min(html.find("-->"), html.size() - 3) + 3, "!"};
  std::size_t end = html.find_first_of("<>=", 1);
  while (end != std::string_view::npos && html[end] == '=') {
    const bool is_quoted = end + 1 < html.size() && contains("\"'", html.substr(end + 1, 1));
    end = is_quoted ? html.find(html[end + 1], end + 2) : end;
    if (end != std::string_view::npos) end = html.find_first_of("<>=", end + 1);
  }
  if (end == std::string_view::npos || html[end] != '>') return {};
  const std::size_t start = html[1] == '/' ? 2 : 1;
  const std::string_view inside = html.substr(start, end - start);
  const std::string name = ascii_lower(inside.substr(0, inside.find_first_of(" \t\n/")));
  const std::string_view rest = trim(inside.substr(name.size()));
  if (name.empty() || !std::isalpha(static_cast<unsigned char>(name[0]))) return {};
  const bool is_known = gumbo_tagn_enum(name.data(), static_cast<unsigned>(name.size())) != GUMBO_TAG_UNKNOWN;
  const bool is_tag =
      is_known ? is_one_of(rest, {"", "/", "open", "controls"}) || contains(rest, "=") : contains(rest, "=\"");
  const std::size_t drawing_end = name == "svg" && start == 1 ? html.find("</svg>") : std::string_view::npos;
  return {!is_tag ? 0 : drawing_end == std::string_view::npos ? end + 1 : drawing_end + 6, is_known ? name : "!"};
}

/// Setters type "x<y" and "<grin>", which a browser would swallow, so those are escaped. Attributes go, and so do the
/// tags that put the parser in a mode of their own, where it is known to fail.
std::string plainer(std::string_view html, bool& complete) {
  constexpr std::string_view kOwnModes =
      " ! body caption col colgroup frameset head html iframe isindex math noembed noframes "
      "noscript plaintext select svg table tbody td template textarea tfoot th thead title tr xmp ";
  std::string result;
  for (int tags = 0; !html.empty();) {
    if (html[0] == '<' && ++tags > kMostTags)
      throw Error("a text is over the limit of " + std::to_string(kMostTags) + " tags");
    const auto [length, name] = html[0] == '<' ? tag_at(html) : std::pair<std::size_t, std::string>();
    const std::string_view piece = html.substr(0, std::max<std::size_t>(length, 1));
    if (length == 0) {
      result += piece == "<" ? "&lt;" : piece == "&" && entity_length(html) == 0 ? "&amp;" : piece;
    } else if (is_among(name, kOwnModes)) {
      complete = false;
      result += piece[1] == '/' ? "" : name == "tr" ? "\n" : name == "td" || name == "th" ? " " : "";
    } else if (!piece.ends_with("/>") || is_among(name, " br hr img ")) {
      complete = complete && !contains(piece, "=");
      result += (piece[1] == '/' ? "</" : "<") + name + ">";
    }
    html.remove_prefix(piece.size());
  }
  return result;
}

void add_node(const GumboNode& node, TextStyle style, int depth, Markup& markup) {
  if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) markup.text.append(node.v.text.text, style);
  if (node.type != GUMBO_NODE_ELEMENT) return;
  check_nesting(depth);
  const std::string_view name = gumbo_normalized_tagname(node.v.element.tag);
  if (bool* flag = style_flag(style, name)) {
    *flag = true;
  } else if (!is_among(name, " html br p div span ")) {
    markup.complete = false;
  }
  if (is_among(name, " script style ")) return;
  const bool is_block = is_among(name, " p div li blockquote dd dt h1 h2 h3 h4 h5 h6 hr ");
  const auto start_line = [&] {
    if (is_block && !markup.text.empty() && !markup.text.runs().back().text.ends_with('\n'))
      markup.text.append("\n", style);
  };
  name == "br" ? markup.text.append("\n", style) : start_line();
  const GumboVector& children = node.v.element.children;
  for (const void* child : std::span(children.data, children.length))
    add_node(*static_cast<const GumboNode*>(child), style, depth + 1, markup);
  start_line();
}

Markup parse_untrimmed(std::string_view html) {
  Markup markup;
  const std::string source = plainer(html, markup.complete);
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  options.fragment_context = GUMBO_TAG_DIV;
  const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> output(
      gumbo_parse_with_options(&options, source.data(), source.size()), destroy);
  add_node(*output->root, {}, 0, markup);
  return markup;
}

}  // namespace

bool* style_flag(TextStyle& style, std::string_view tag) {
  if (is_one_of(tag, {"b", "strong"})) return &style.bold;
  if (is_one_of(tag, {"i", "em", "cite"})) return &style.italic;
  if (is_one_of(tag, {"s", "strike", "del"})) return &style.strike;
  if (tag == "u") return &style.underline;
  if (tag == "sub") return &style.subscript;
  return tag == "sup" ? &style.superscript : nullptr;
}

std::size_t entity_length(std::string_view text) {
  constexpr std::size_t kLongest = 34;
  const std::size_t end = text.starts_with('&') ? text.substr(0, kLongest).find(';') : std::string_view::npos;
  if (end == std::string_view::npos || end < 2) return 0;
  const auto is_name = [](unsigned char c) { return c == '#' || (c < 0x80 && std::isalnum(c)); };
  return std::ranges::all_of(text.substr(1, end - 1), is_name) ? end + 1 : 0;
}

std::string entity_text(std::string_view entity) { return parse_untrimmed(entity).text.plain(); }

Markup parse_html(std::string_view html) {
  if (html.find_first_of("<&") == std::string_view::npos) return {RichText(trim(html))};
  const Markup markup = parse_untrimmed(html);
  return {markup.text.trimmed(), markup.complete};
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
