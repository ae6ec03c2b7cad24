#include "formats/support/json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "formats/support/json_size.hpp"
#include "formats/support/text.hpp"

namespace gridwright::formats {
namespace {

/// Hands the library a text byte by byte, so that we know where it has got to.
struct Cursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char** at;
  reference operator*() const { return **at; }
  Cursor& operator++() { return ++*at, *this; }
  bool operator==(const Cursor& other) const { return *at == *other.at; }
};

/// Receives the library's events.
class Builder {
 public:
  explicit Builder(std::string_view text) : text_(text), at_(text.data()), end_(text.data() + text.size()) {}

  Json build() {
    nlohmann::json::sax_parse(Cursor{&at_}, Cursor{&end_}, this);
    return std::move(root_);
  }

  bool null() { return add({}); }
  bool boolean(bool on) { return add(Json::flag(on)); }
  bool number_integer(std::int64_t number) { return add({Json::Kind::Number, std::to_string(number)}); }
  bool number_unsigned(std::uint64_t number) { return add({Json::Kind::Number, std::to_string(number)}); }
  bool number_float(double, std::string text) {
    // The lexer has put in the locale's decimal point.
    std::ranges::replace(text, ',', '.');
    return add({Json::Kind::Number, std::move(text)});
  }
  bool string(std::string& text) { return add(text); }
  bool binary(nlohmann::json::binary_t&) { return false; }
  bool key(std::string& key) { return key_ = key, true; }
  bool start_object(std::size_t) { return open(Json::object()); }
  bool start_array(std::size_t) { return open(Json::array()); }
  bool end_object() { return open_.pop_back(), true; }
  bool end_array() { return end_object(); }

  bool parse_error(std::size_t offset, const std::string& token, const std::exception&) {
    if (offset > text_.size()) throw Error(place(), fmt::format("the JSON is cut short at character {}", text_.size()));
    throw Error(place(), fmt::format("the JSON is malformed at character {}, near {}", offset, in_quotes(token)));
  }

 private:
  Location place() const { return place_of(text_, static_cast<std::size_t>(at_ - text_.data())); }

  bool add(Json value) {
    if (open_.empty()) {
      last_ = &(root_ = std::move(value));
    } else {
      last_ = &open_.back()->set(std::exchange(key_, {}), std::move(value));
    }
    return true;
  }

  bool open(Json container) {
    add(std::move(container));
    open_.push_back(last_);
    if (std::ssize(open_) > kMaxNesting) check_nesting(static_cast<int>(open_.size()), place());
    return true;
  }

  std::string_view text_;
  const char *at_, *end_;
  Json root_;
  Json* last_ = nullptr;
  std::vector<Json*> open_;
  std::string key_;
};

void write_string(std::string& out, std::string_view text) {
  out += '"';
  for (const char c : text) {
    if (c == '"' || c == '\\') out += '\\';
    if (static_cast<unsigned char>(c) < ' ') {
      out += fmt::format("\\u{:04x}", int{c});
    } else {
      out += c;
    }
  }
  out += '"';
}

}  // namespace

Json Json::parse(std::string_view text) {
  check_json_size(text, kMaxItems);
  return Builder(text).build();
}

std::string Json::dump(int open_levels) const {
  std::string out;
  write(out, open_levels, 0);
  return out;
}

void Json::write(std::string& out, int open_levels, int depth) const {
  if (is(Kind::String)) return write_string(out, text_);
  if (!is_array() && !is_object()) return void(out += is_null() ? "null" : text_);
  const bool is_open = depth < open_levels && !std::ranges::all_of(items_, &Json::is_scalar);
  const auto start_line = [&](int level) { out.append("\n").append(static_cast<std::size_t>(2 * level), ' '); };
  out += is_array() ? '[' : '{';
  for (const Json& item : items_) {
    if (&item != items_.data()) out += is_open ? "," : ", ";
    if (is_open) start_line(depth + 1);
    if (is_object()) {
      write_string(out, item.key_);
      out += ": ";
    }
    item.write(out, is_open && is_object() ? open_levels : 0, depth + 1);
  }
  if (is_open) start_line(depth);
  out += is_array() ? ']' : '}';
}

const Json& Json::peek(std::string_view key) const {
  static const Json null;
  const auto found = is_object() ? std::ranges::find(items_, key, &Json::key_) : items_.end();
  return found == items_.end() ? null : *found;
}

const Json& Json::take(std::string_view key) const {
  const Json& member = peek(key);
  if (!member.key_.empty()) member.taken_ = true;
  return member;
}

void Json::keep_unknown(std::string_view format, std::string_view prefix, Extras& extras) const {
  if (!is_object()) return;
  for (const Json& member : items_) {
    if (!member.taken_) extras.push_back({std::string(format), std::string(prefix) + member.key_, member.dump()});
  }
}

Json& Json::add(Json item) { return set({}, std::move(item)); }

Json& Json::set(std::string key, Json member) {
  member.key_ = std::move(key);
  return items_.emplace_back(std::move(member));
}

void Json::restore(const Extras& extras, std::string_view format, std::string_view prefix) {
  const std::size_t own = items_.size();
  for (const Extra& extra : extras) {
    if (extra.format != format || !extra.name.starts_with(prefix)) continue;
    std::string key = extra.name.substr(prefix.size());
    if (std::ranges::count(std::span(items_).first(own), key, &Json::key_) > 0) continue;
    try {
      set(std::move(key), parse(extra.value));
    } catch (const Error&) {
      throw Error(fmt::format("the {} field {} that this document kept is not JSON", format, in_quotes(extra.name)));
    }
  }
}

}  // namespace gridwright::formats
