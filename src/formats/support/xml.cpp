#include "formats/support/xml.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <sstream>

#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/support/html.hpp"
#include "formats/support/text.hpp"

namespace gridwright::formats {
namespace {

constexpr auto kNone = std::string_view::npos;
// Without parse_ws_pcdata the space in "<b>Big</b> <i>Ben</i>" would be lost.
constexpr unsigned kParseOptions = pugi::parse_default | pugi::parse_ws_pcdata;

std::size_t end_of(std::string_view text, std::string_view closer) {
  const std::size_t at = text.find(closer);
  return at == kNone ? text.size() : at + closer.size();
}

/// The length of the comment, CDATA section, instruction or declaration that `text` starts with, or 0.
std::size_t aside_length(std::string_view text) {
  if (text.starts_with("<?")) return end_of(text, "?>");
  if (!text.starts_with("<!")) return 0;
  if (text.starts_with("<!--")) return end_of(text, "-->");
  return end_of(text, text.starts_with("<![CDATA[") ? "]]>" : ">");
}

/// The length of the tag that `text` starts with. Adds its attributes to `items`.
std::size_t tag_length(std::string_view text, std::size_t& items) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] == '>') return at + 1;
    if (text[at] != '"' && text[at] != '\'') continue;
    ++items;
    if ((at = text.find(text[at], at + 1)) == kNone) break;
  }
  return text.size();
}

// The library has no limits of its own, so they are checked before it builds anything.
void check_limits(std::string_view text) {
  int depth = 0;
  std::size_t items = 0;
  for (std::size_t at = text.find('<'); at != kNone; at = text.find('<', at)) {
    const std::string_view rest = text.substr(at);
    std::size_t length = aside_length(rest);
    if (length == 0) {
      length = tag_length(rest, items);
      depth += rest.starts_with("</") ? -1 : rest.substr(0, length).ends_with("/>") ? 0 : 1;
    }
    if (depth > kMaxNesting) check_nesting(depth, place_of(text, at));
    if ((items += !rest.starts_with("</")) > kMaxItems) {
      check_item_count(items, "elements and attributes", place_of(text, at));
    }
    at += length;
  }
}

/// A quoted ">" in a DOCTYPE can lead check_limits astray, and our readers recurse. The library's walk does not.
struct DepthCheck : pugi::xml_tree_walker {
  bool for_each(XmlNode& node) override {
    if (node.type() == pugi::node_element) check_nesting(depth() + 1);
    return true;
  }
};

/// Turns HTML's entities into XML's, and references to no character into U+FFFD.
std::string with_plain_entities(std::string_view text) {
  if (!contains(text, "&")) return std::string(text);
  std::string result;
  std::map<std::string_view, std::string> references;
  while (!text.empty()) {
    if (const std::size_t length = entity_length(text)) {
      const auto [known, is_new] = references.try_emplace(text.substr(0, length));
      for (const char32_t character : is_new ? code_points(entity_text(known->first)) : U"")
        known->second += fmt::format("&#{};", static_cast<std::uint32_t>(character));
      result += known->second;
      text.remove_prefix(length);
      continue;
    }
    std::size_t length = aside_length(text);
    if (length == 0) length = std::min(text.find_first_of("&<", 1), text.size());
    result += text.substr(0, length);
    text.remove_prefix(length);
  }
  return result;
}

std::string declared_encoding(std::string_view bytes) {
  const std::string head = text_head(bytes, 200);
  const std::string_view declaration =
      std::string_view(head).substr(0, head.starts_with("<?xml") ? head.find("?>") : 0);
  const std::size_t open = declaration.find_first_of("\"'", declaration.find("encoding"));
  if (open == kNone) return {};
  return ascii_lower(declaration.substr(open + 1, declaration.find(declaration[open], open + 1) - open - 1));
}

template <typename Parse>
auto take(XmlNode node, const char* name, const Parse& parse) -> decltype(parse("")) {
  const pugi::xml_attribute attribute = node.attribute(name);
  if (!attribute) return std::nullopt;
  auto value = parse(attribute.value());
  if (value) node.remove_attribute(attribute);
  return value;
}

bool is_name(std::string_view name) {
  const auto is_name_byte = [](unsigned char c) {
    return c >= 0x80 || std::isalnum(c) || c == ':' || c == '_' || c == '-' || c == '.';
  };
  return !name.empty() && !is_digit(name[0]) && std::ranges::all_of(name, is_name_byte);
}

bool is_element(const std::string& xml) {
  pugi::xml_document document;
  return document.load_buffer(xml.data(), xml.size(), kParseOptions, pugi::encoding_utf8);
}

}  // namespace

std::string xml_root_name(std::string_view bytes) {
  if (!text_head(bytes, 256).starts_with('<')) return {};
  const std::string head = text_head(bytes, 1 << 15);
  for (std::size_t at = 0; (at = head.find('<', at)) != kNone;) {
    const std::string_view rest = std::string_view(head).substr(at);
    if (const std::size_t length = aside_length(rest)) {
      at += length;
      continue;
    }
    const std::string_view name = rest.substr(1, rest.find_first_of(" \t\r\n/>") - 1);
    return std::string(name.substr(name.find(':') + 1));
  }
  return {};
}

std::string read_xml_text(std::string_view bytes, const ReadOptions& options) {
  std::string declared = declared_encoding(bytes);
  // A declaration that can be read a byte at a time is not in UTF-16, whatever it says.
  if (declared.starts_with("utf") || declared == "us-ascii") declared.clear();
  // As in browsers: such files have the curly quotes of the code page.
  if (declared == "iso-8859-1") declared = "windows-1252";
  return read_text(bytes, {.encoding = options.encoding.empty() ? declared : options.encoding});
}

XmlFile::XmlFile(std::string_view text) {
  check_limits(text);
  text_ = with_plain_entities(text);
  const auto result = document_.load_buffer(text_.data(), text_.size(), kParseOptions, pugi::encoding_utf8);
  if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (result) {
    if (DepthCheck check; contains(text_, "<!DOCTYPE")) document_.traverse(check);
    return;
  }
  const auto offset = static_cast<std::size_t>(result.offset);
  const bool at_end = text_.find('<', offset + 1) == kNone;
  throw Error(place_of(text_, offset),
              fmt::format("the XML is {} at character {}: {}", at_end ? "cut short" : "malformed", offset + 1,
                          ascii_lower(result.description())));
}

Location XmlFile::place(XmlNode node) const {
  if (line_ends_.empty()) {
    for (std::size_t at = text_.find('\n'); at != kNone && line_ends_.size() < kMaxItems;
         at = text_.find('\n', at + 1)) {
      line_ends_.push_back(at);
    }
    line_ends_.push_back(text_.size());
  }
  const auto offset = static_cast<std::size_t>(std::max<std::ptrdiff_t>(node.offset_debug(), 0));
  const auto line = std::ranges::lower_bound(line_ends_, offset);
  // Crossword Compiler writes a whole file on one line, so the column matters.
  const std::size_t column = offset - (line == line_ends_.begin() ? 0 : line[-1] + 1);
  return {"", static_cast<int>(line - line_ends_.begin()) + 1, static_cast<int>(column)};
}

void XmlFile::fail(XmlNode node, const std::string& message) const { throw Error(place(node), message); }

XmlNode XmlFile::required_child(XmlNode parent, std::string_view name) const {
  const XmlNode child = child_named(parent, name);
  if (!child) fail(parent, fmt::format("<{}> has no <{}>", local_name(parent), name));
  return child;
}

std::int64_t XmlFile::take_required_integer(XmlNode node, const char* attribute) const {
  const std::optional<std::int64_t> value = take(node, attribute, parse_integer);
  if (!value) fail(node, fmt::format("<{}> needs a whole number as its {}", local_name(node), attribute));
  return *value;
}

std::string_view local_name(XmlNode node) {
  const std::string_view name = node.type() == pugi::node_element ? node.name() : "";
  return name.substr(name.find(':') + 1);
}

XmlNode child_named(XmlNode parent, std::string_view name) {
  return parent.find_child([&](XmlNode child) { return local_name(child) == name; });
}

std::vector<XmlNode> children_named(XmlNode parent, std::string_view name) {
  std::vector<XmlNode> children;
  for (const XmlNode child : parent) {
    if (local_name(child) == name) children.push_back(child);
  }
  return children;
}

std::string raw_text(XmlNode node) {
  std::string text = node.value();
  for (const XmlNode child : node) text += local_name(child) == "br" ? "\n" : raw_text(child);
  return contains(text, "\r") ? replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n") : text;
}

std::string child_text(XmlNode parent, std::string_view name) {
  return std::string(trim(raw_text(child_named(parent, name))));
}

std::string to_xml(XmlNode node) {
  std::ostringstream xml;
  node.print(xml, "", pugi::format_raw);
  return std::move(xml).str();
}

std::optional<std::string> take_text(XmlNode node, const char* attribute) {
  return take(node, attribute, [](std::string_view value) { return std::optional(std::string(trim(value))); });
}

std::optional<bool> take_flag(XmlNode node, const char* attribute) {
  constexpr std::string_view kFlags[] = {"false", "true", "0", "1"};
  const std::optional<int> choice = take_choice(node, attribute, kFlags);
  return choice ? std::optional(*choice % 2 == 1) : std::nullopt;
}

std::optional<Color> take_color(XmlNode node, const char* attribute) { return take(node, attribute, parse_color); }

std::optional<double> take_number(XmlNode node, const char* attribute, double min, double max) {
  return take(node, attribute, [&](std::string_view text) {
    const std::optional<double> value = parse_number(text);
    return value && *value >= min && *value <= max ? value : std::nullopt;
  });
}

std::optional<int> take_integer(XmlNode node, const char* attribute, int min, int max) {
  return take(node, attribute, [&](std::string_view text) {
    const std::optional<std::int64_t> value = parse_integer(text);
    return value && *value >= min && *value <= max ? std::optional(static_cast<int>(*value)) : std::nullopt;
  });
}

std::optional<int> take_choice(XmlNode node, const char* attribute, std::span<const std::string_view> choices) {
  return take(node, attribute, [&](std::string_view text) {
    const auto found = std::ranges::find(choices, ascii_lower(trim(text)));
    return found == choices.end() ? std::nullopt : std::optional(static_cast<int>(found - choices.begin()));
  });
}

void keep_attributes(XmlNode node, std::string_view format, Extras& extras) {
  for (const pugi::xml_attribute attribute : node.attributes()) {
    if (attribute.name() == std::string_view("xmlns")) continue;
    extras.push_back(
        {std::string(format), fmt::format("{}@{}", local_name(node), attribute.name()), attribute.value()});
  }
}

void keep_element(XmlNode node, std::string_view format, Extras& extras) {
  extras.push_back({std::string(format), fmt::format("{}/{}", local_name(node.parent()), node.name()), to_xml(node)});
}

void keep_unknown(XmlNode node, std::initializer_list<std::string_view> known, std::string_view format,
                  Extras& extras) {
  keep_attributes(node, format, extras);
  for (const XmlNode child : node) {
    if (child.type() == pugi::node_element && !is_one_of(local_name(child), known)) keep_element(child, format, extras);
  }
}

XmlElement& XmlElement::set(std::string_view attribute, std::string_view value) {
  const std::string start = " " + std::string(attribute) + "=\"";
  if (contains(attributes_, start)) return *this;
  attributes_ += start;
  for (const char c : escape_html(value)) {
    // An escaped = keeps a value from looking like the start of an attribute.
    if (c == '"' || c == '=' || c == '\n' || c == '\r' || c == '\t') {
      attributes_ += fmt::format("&#{};", int{c});
    } else {
      attributes_ += c;
    }
  }
  attributes_ += '"';
  return *this;
}

XmlElement& XmlElement::set(std::string_view attribute, double value) {
  return set(attribute, fmt::format("{}", value));
}

XmlElement& XmlElement::set(std::string_view attribute, Color value) { return set(attribute, to_hex(value)); }

XmlElement& XmlElement::flag(std::string_view attribute, bool on) { return on ? set(attribute, "true") : *this; }

XmlElement& XmlElement::add_text(std::string_view text) { return add_markup(escape_html(text)); }

XmlElement& XmlElement::add_markup(std::string_view xml) {
  content_ += xml;
  return *this;
}

XmlElement& XmlElement::add(const XmlElement& child) {
  has_lines_ = true;
  return add_markup("\n").add_markup(child.str());
}

XmlElement& XmlElement::add(std::string_view name, std::string_view text) {
  return add(XmlElement(name).add_text(text));
}

XmlElement& XmlElement::restore(const Extras& extras, std::string_view format) {
  // Each is set apart from the others, since searching all of them every time would be slow where there are many.
  std::string restored;
  std::set<std::string_view> names;
  for (const Extra& extra : extras) {
    if (extra.format != format || !extra.name.starts_with(name_)) continue;
    const std::string_view rest = std::string_view(extra.name).substr(name_.size());
    // A .gw file can hold any text here, and what we write must stay well-formed.
    if (rest.starts_with('@') && is_name(rest.substr(1)) && names.insert(rest).second) {
      const std::size_t own = attributes_.size();
      restored += set(rest.substr(1), extra.value).attributes_.substr(own);
      attributes_.resize(own);
    }
    if (rest.starts_with('/') && is_element(extra.value)) add_markup(extra.value);
  }
  attributes_ += restored;
  return *this;
}

std::string XmlElement::str() const {
  if (content_.empty()) return fmt::format("<{}{}/>", name_, attributes_);
  return fmt::format("<{0}{1}>{2}{3}</{0}>", name_, attributes_, content_, has_lines_ ? "\n" : "");
}

std::string XmlElement::file() const {
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + str() + "\n";
  // The puzzle's own texts have none left, but a font's name or another setting may.
  remove_control_characters(xml);
  return xml;
}

}  // namespace gridwright::formats
