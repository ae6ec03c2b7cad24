#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace gridwright {

/// Bounds the memory that a file's tree can take. A full grid of the largest size needs a fifth of it.
inline constexpr std::size_t kMaxJsonValues = 10'000'000;

/// A JSON value. Keys stay in order and numbers as they were written, so what we don't understand goes back unchanged.
/// Asking for what a value doesn't hold gives a null or nothing, so that lookups can be chained.
struct Json {
  struct Number {
    std::string text;
  };
  using Array = std::vector<Json>;
  using Member = std::pair<std::string, Json>;
  using Object = std::vector<Member>;

  Json() = default;
  Json(bool flag) : value(flag) {}
  template <std::integral Integer>
  Json(Integer number) : value(Number{std::to_string(number)}) {}
  /// Null if it is not finite.
  Json(double number);
  Json(Number number) : value(std::move(number)) {}
  Json(std::string text) : value(std::move(text)) {}
  Json(std::string_view text) : value(std::string(text)) {}
  Json(const char* text) : value(std::string(text)) {}
  Json(Array items, bool one_a_line = false);
  Json(Object members, bool one_a_line = false);

  /// Null unless it holds a T.
  template <typename T>
  const T* as() const {
    return std::get_if<T>(&value);
  }
  bool is_null() const { return as<std::nullptr_t>(); }
  bool is_array() const { return as<Array>(); }
  bool is_object() const { return as<Object>(); }
  bool is_scalar() const { return !is_null() && !is_array() && !is_object(); }

  /// A string, a number or a flag as text, since many files are loose about which they use.
  const std::string& text() const;
  /// From a number, or a string that spells one.
  std::optional<std::int64_t> integer() const;
  std::optional<double> number() const;
  const Array& items() const;
  const Object& members() const;

  /// The first member of that name, if there is one.
  const Json* find(std::string_view key) const;
  /// The member, or a null.
  const Json& peek(std::string_view key) const;
  /// As peek, and marks the member as taken.
  const Json& take(std::string_view key) const;

  /// Each appends, and returns what it added. A null first becomes an array or an object.
  Json& add(Json item);
  Json& set(std::string key, Json member);

  std::variant<std::nullptr_t, bool, Number, std::string, Array, Object> value;
  /// In readable JSON, each item has a line of its own.
  bool spread = false;
  /// Lets a reader find the members that it has not understood.
  mutable bool taken = false;
};

enum class RepeatedKeys { Refuse, Keep };

/// Throws, with the line and column where it can, on bad syntax or too deep or large a tree.
Json parse_json(std::string_view text, RepeatedKeys repeats = RepeatedKeys::Refuse);
/// Throws if the JSON has more than `limit` values, a number of millions. It builds none of them, so it is quick.
void check_json_size(std::string_view text, std::size_t limit = kMaxJsonValues);

/// One line, with no spaces. Bytes that are not UTF-8 become U+FFFD.
std::string write_json(const Json& json);
/// With a space after each comma and colon, and lines as `spread` asks. Throws if parse_json would refuse its size.
std::string write_readable_json(const Json& json);

}  // namespace gridwright
