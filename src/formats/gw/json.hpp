#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace gridwright::gw {

/// Bounds the memory that a file's tree can take. A full grid of the largest size needs a fifth of it.
inline constexpr std::size_t kMaxJsonValues = 10'000'000;

/// A JSON value that keeps its keys in order and its numbers as they were written, so that what we don't understand
/// goes back unchanged. It also keeps the parser's slow header out of every other file.
struct Json {
  struct Number {
    std::string text;
  };
  using Array = std::vector<Json>;
  struct Member;
  using Object = std::vector<Member>;

  std::variant<std::nullptr_t, bool, Number, std::string, Array, Object> value;
  /// Written with each item on a line of its own.
  bool spread = false;

  template <typename T>
  const T* as() const {
    return std::get_if<T>(&value);
  }
  /// Null unless this is an object with that key.
  const Json* find(std::string_view key) const;
};

// Not a std::pair, which Clang can't instantiate for a type that holds a vector of such pairs.
struct Json::Member {
  std::string key;
  Json value;
};

/// Throws, with the line and column where it can, on bad syntax, a repeated key, or too deep or large a tree.
Json parse_json(std::string_view text);
/// Bytes that are not UTF-8 become U+FFFD. Throws if parse_json would refuse the result for its size.
std::string print_json(const Json& json);

}  // namespace gridwright::gw
