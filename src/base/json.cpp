#include "base/json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/strings.hpp"

namespace gridwright {
namespace {

Location place_of(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return {"", static_cast<int>(std::ranges::count(before, '\n')) + 1,
          static_cast<int>(before.size() - (before.rfind('\n') + 1)) + 1};
}

Error too_many_values(Location place, std::size_t limit) {
  return {std::move(place), fmt::format("the file is over the limit of {} million values", limit / 1'000'000)};
}

/// The parser's message without its own code and place, or the text that it last read, which may be very long.
std::string cause_of(std::string_view message) {
  const std::size_t dash = message.find(" - ");
  message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
  return std::string(message.substr(0, std::min<std::size_t>(message.find("; last read"), 120)));
}

/// Takes nlohmann's SAX events.
class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, RepeatedKeys repeats) : text_(text), repeats_(repeats) {}
  Json take() { return std::move(root_); }

  bool null() { return add({}); }
  bool boolean(bool flag) { return add(flag); }
  bool number_integer(std::int64_t number) { return add(number); }
  bool number_unsigned(std::uint64_t number) { return add(number); }
  bool number_float(double, std::string written) {
    // The lexer has put in the locale's decimal point.
    std::ranges::replace(written, ',', '.');
    return add(Json::Number{std::move(written)});
  }
  bool string(std::string& text) { return add(std::move(text)); }
  bool binary(nlohmann::json::binary_t&) { return false; }
  bool start_array(std::size_t) { return open(Json::Array{}); }
  bool end_array() { return close(); }
  bool start_object(std::size_t) { return open(Json::Object{}); }
  bool key(std::string& name) {
    open_.back().set(std::move(name), {});
    return true;
  }
  bool end_object() {
    if (repeats_ == RepeatedKeys::Keep) return close();
    std::vector<std::string_view> keys;
    for (const auto& [key, member] : open_.back().members()) keys.emplace_back(key);
    std::ranges::sort(keys);
    const auto twice = std::ranges::adjacent_find(keys);
    if (twice != keys.end()) throw Error(fmt::format("{} has the key \"{}\" twice", open_object(), *twice));
    return close();
  }
  bool parse_error(std::size_t position, const std::string&, const std::exception& error) {
    throw Error(place_of(text_, position > 0 ? position - 1 : 0),
                "the JSON is damaged or cut short: " + cause_of(error.what()));
  }

 private:
  std::string open_object() const {
    std::string pointer;
    for (std::size_t level = 0; level + 1 < open_.size(); ++level) {
      const Json& outer = open_[level];
      pointer += "/" + (outer.is_array() ? std::to_string(outer.items().size()) : outer.members().back().first);
    }
    return pointer.empty() ? "the document" : pointer;
  }

  bool add(Json json) {
    if (open_.empty()) {
      root_ = std::move(json);
    } else if (open_.back().is_array()) {
      open_.back().add(std::move(json));
    } else {
      std::get<Json::Object>(open_.back().value).back().second = std::move(json);
    }
    return true;
  }

  bool open(Json container) {
    if (std::ssize(open_) == kMaxNesting) {
      throw Error(fmt::format("the JSON is nested deeper than the limit of {} levels", kMaxNesting));
    }
    open_.push_back(std::move(container));
    return true;
  }

  bool close() {
    Json finished = std::move(open_.back());
    open_.pop_back();
    return add(std::move(finished));
  }

  std::string_view text_;
  RepeatedKeys repeats_;
  Json root_;
  std::vector<Json> open_;
};

class Printer {
 public:
  explicit Printer(bool readable) : readable_(readable) {}
  std::string take() { return std::move(text_); }

  void print(const Json& json) {
    if (readable_ && ++values_ > kMaxJsonValues) throw too_many_values({}, kMaxJsonValues);
    if (json.is_array()) {
      print_items(json.items(), "[]", readable_ && json.spread, [&](const Json& item) { print(item); });
    } else if (json.is_object()) {
      print_items(json.members(), "{}", readable_ && json.spread, [&](const Json::Member& member) {
        print_string(member.first);
        text_ += readable_ ? ": " : ":";
        print(member.second);
      });
    } else if (json.as<std::string>()) {
      print_string(json.text());
    } else {
      text_ += json.is_null() ? "null" : json.text();
    }
  }

 private:
  void print_string(const std::string& string) {
    // A report may be read on a terminal, which obeys the C1 codes. Their UTF-8 is C2, and then 80 to 9F.
    const auto is_c1 = [](char first, char second) { return first == '\xC2' && (second & 0xE0) == 0x80; };
    const bool escapes = !readable_ && std::ranges::adjacent_find(string, is_c1) != string.end();
    text_ += nlohmann::json(string).dump(-1, ' ', escapes, nlohmann::json::error_handler_t::replace);
  }

  void start_line() { text_.append(1, '\n').append(2 * depth_, ' '); }

  void print_items(const auto& items, std::string_view brackets, bool spread, const auto& print_item) {
    text_ += brackets[0];
    depth_ += spread;
    for (const auto& item : items) {
      if (&item != items.data()) text_ += readable_ && !spread ? ", " : ",";
      if (spread) start_line();
      print_item(item);
    }
    depth_ -= spread;
    if (spread && !items.empty()) start_line();
    text_ += brackets[1];
  }

  bool readable_;
  std::string text_;
  std::size_t depth_ = 0, values_ = 0;
};

template <typename T>
const T& or_empty(const T* held) {
  static const T empty;
  return held ? *held : empty;
}

}  // namespace

Json::Json(double number) {
  if (std::isfinite(number)) value = Number{nlohmann::json(number).dump()};
}
Json::Json(Array items, bool one_a_line) : value(std::move(items)), spread(one_a_line) {}
Json::Json(Object members, bool one_a_line) : value(std::move(members)), spread(one_a_line) {}

const std::string& Json::text() const {
  static const std::string yes = "true", no = "false";
  if (const bool* flag = as<bool>()) return *flag ? yes : no;
  return or_empty(as<Number>() ? &as<Number>()->text : as<std::string>());
}

std::optional<std::int64_t> Json::integer() const { return parse_integer(text()); }
std::optional<double> Json::number() const { return parse_number(text()); }
const Json::Array& Json::items() const { return or_empty(as<Array>()); }
const Json::Object& Json::members() const { return or_empty(as<Object>()); }

const Json* Json::find(std::string_view key) const {
  const auto found = std::ranges::find(members(), key, &Member::first);
  return found == members().end() ? nullptr : &found->second;
}

const Json& Json::peek(std::string_view key) const { return or_empty(find(key)); }

const Json& Json::take(std::string_view key) const {
  const Json* member = find(key);
  if (member) member->taken = true;
  return or_empty(member);
}

Json& Json::add(Json item) {
  if (is_null()) value = Array{};
  return std::get<Array>(value).emplace_back(std::move(item));
}

Json& Json::set(std::string key, Json member) {
  if (is_null()) value = Object{};
  return std::get<Object>(value).emplace_back(std::move(key), std::move(member)).second;
}

void check_json_size(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return;
  // Every value but the outermost follows a comma, or is the first in its brackets.
  std::size_t values = 1;
  bool in_string = false, just_opened = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (in_string) {
      in_string = c != '"';
      at += c == '\\';
    } else if (c > ' ') {
      values += c == ',' || (just_opened && c != ']' && c != '}');
      if (values > limit) throw too_many_values(place_of(text, at), limit);
      in_string = c == '"';
      just_opened = c == '[' || c == '{';
    }
  }
}

Json parse_json(std::string_view text, RepeatedKeys repeats) {
  check_json_size(text);
  TreeBuilder builder(text, repeats);
  nlohmann::json::sax_parse(text.begin(), text.end(), &builder);
  return builder.take();
}

std::string write_json(const Json& json) {
  Printer printer(false);
  printer.print(json);
  return printer.take();
}

std::string write_readable_json(const Json& json) {
  Printer printer(true);
  printer.print(json);
  return printer.take();
}

}  // namespace gridwright
