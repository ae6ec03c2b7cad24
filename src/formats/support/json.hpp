#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/extras.hpp"

namespace gridwright::formats {

/// A JSON value for formats whose files are loose about types: any scalar can be had as text, members keep their order,
/// and it remembers which members were looked at.
class Json {
 public:
  enum class Kind { Null, Flag, Number, String, Array, Object };

  Json() = default;
  Json(Kind kind, std::string text = {}) : kind_(kind), text_(std::move(text)) {}
  Json(std::string text) : Json(Kind::String, std::move(text)) {}
  Json(const char* text) : Json(Kind::String, text) {}
  Json(int number) : Json(Kind::Number, std::to_string(number)) {}
  static Json flag(bool on) { return {Kind::Flag, on ? "true" : "false"}; }
  static Json array() { return {Kind::Array}; }
  static Json object() { return {Kind::Object}; }

  /// Throws, naming the line, if the text is malformed or past a limit.
  static Json parse(std::string_view text);
  /// Containers of containers less than `open_levels` deep have an item a line, unless they are inside an array.
  std::string dump(int open_levels = 0) const;

  bool is(Kind kind) const { return kind_ == kind; }
  bool is_null() const { return is(Kind::Null); }
  bool is_array() const { return is(Kind::Array); }
  bool is_object() const { return is(Kind::Object); }
  bool is_scalar() const { return !is_null() && !is_array() && !is_object(); }
  /// Empty unless it is a scalar.
  const std::string& text() const { return text_; }
  /// Its name, if it is a member of an object.
  const std::string& key() const { return key_; }
  /// An array's items or an object's members.
  const std::vector<Json>& items() const { return items_; }

  /// The member, or a null.
  const Json& peek(std::string_view key) const;
  /// As peek, and the member no longer counts as unknown.
  const Json& take(std::string_view key) const;
  /// Keeps each member not taken as an Extra named `prefix` + its key.
  void keep_unknown(std::string_view format, std::string_view prefix, Extras& extras) const;

  /// Both return the item added.
  Json& add(Json item);
  Json& set(std::string key, Json member);
  /// Puts back what keep_unknown kept, except members that are set already.
  void restore(const Extras& extras, std::string_view format, std::string_view prefix);

 private:
  void write(std::string& out, int open_levels, int depth) const;

  Kind kind_ = Kind::Null;
  mutable bool taken_ = false;
  std::string key_, text_;
  std::vector<Json> items_;
};

}  // namespace gridwright::formats
