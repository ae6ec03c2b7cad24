#pragma once

#include <pugixml.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/format.hpp"

// For format code only: this header brings in the XML library.
namespace gridwright::formats {

using XmlNode = pugi::xml_node;

/// The local name of the root element, going by the file's start; empty if it isn't XML.
std::string xml_root_name(std::string_view bytes);
/// As read_text, minding the encoding that the file declares.
std::string read_xml_text(std::string_view bytes, const ReadOptions& options);

/// A parsed file that can say where its elements are. HTML's entities are understood; the file's own never are.
class XmlFile {
 public:
  /// Throws if the text is malformed or past a limit.
  explicit XmlFile(std::string_view text);

  XmlNode root() const { return document_.document_element(); }
  Location place(XmlNode node) const;
  [[noreturn]] void fail(XmlNode node, const std::string& message) const;
  /// These throw if there is no such thing.
  XmlNode required_child(XmlNode parent, std::string_view name) const;
  std::int64_t take_required_integer(XmlNode node, const char* attribute) const;

 private:
  std::string text_;
  mutable std::vector<std::size_t> line_ends_;  // found when first needed
  pugi::xml_document document_;
};

/// Without its namespace prefix; empty for anything but an element.
std::string_view local_name(XmlNode node);
XmlNode child_named(XmlNode parent, std::string_view name);
std::vector<XmlNode> children_named(XmlNode parent, std::string_view name);
/// All the text inside, as it is.
std::string raw_text(XmlNode node);
/// All the text inside the named child, trimmed.
std::string child_text(XmlNode parent, std::string_view name);
std::string to_xml(XmlNode node);

// Each of these removes the attribute if it can read it, so that those left over are the unknown ones.
std::optional<std::string> take_text(XmlNode node, const char* attribute);
std::optional<bool> take_flag(XmlNode node, const char* attribute);
std::optional<Color> take_color(XmlNode node, const char* attribute);
std::optional<double> take_number(XmlNode node, const char* attribute, double min, double max);
std::optional<int> take_integer(XmlNode node, const char* attribute, int min, int max);
/// The value's index among the choices.
std::optional<int> take_choice(XmlNode node, const char* attribute, std::span<const std::string_view> choices);

/// Keeps the attributes not taken as "ELEMENT@NAME", and the children not in `known` as "ELEMENT/NAME".
void keep_unknown(XmlNode node, std::initializer_list<std::string_view> known, std::string_view format, Extras& extras);
void keep_attributes(XmlNode node, std::string_view format, Extras& extras);
void keep_element(XmlNode node, std::string_view format, Extras& extras);

/// An element being written.
class XmlElement {
 public:
  explicit XmlElement(std::string_view name) : name_(name) {}

  /// An attribute that is already set keeps its value.
  XmlElement& set(std::string_view attribute, std::string_view value);
  XmlElement& set(std::string_view attribute, double value);
  XmlElement& set(std::string_view attribute, Color value);
  template <typename T>
  XmlElement& set(std::string_view attribute, const std::optional<T>& value) {
    return value ? set(attribute, *value) : *this;
  }
  /// Sets it to "true", or leaves it out.
  XmlElement& flag(std::string_view attribute, bool on);

  XmlElement& add_text(std::string_view text);
  XmlElement& add_markup(std::string_view xml);
  /// On a line of its own.
  XmlElement& add(const XmlElement& child);
  XmlElement& add(std::string_view name, std::string_view text);
  /// Puts back what keep_unknown kept from an element of this name.
  XmlElement& restore(const Extras& extras, std::string_view format);

  bool empty() const { return attributes_.empty() && content_.empty(); }
  std::string str() const;
  /// As a whole file.
  std::string file() const;

 private:
  std::string name_, attributes_, content_;
  bool has_lines_ = false;
};

}  // namespace gridwright::formats
