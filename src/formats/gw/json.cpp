#include "formats/gw/json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "formats/support/json_size.hpp"
#include "formats/support/text.hpp"

namespace gridwright::gw {
namespace {

Location place_of(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return {"", static_cast<int>(std::ranges::count(before, '\n')) + 1,
          static_cast<int>(before.size() - (before.rfind('\n') + 1)) + 1};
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
  explicit TreeBuilder(std::string_view text) : text_(text) {}
  Json take() { return std::move(root_); }

  bool null() { return add({}); }
  bool boolean(bool flag) { return add({flag}); }
  bool number_integer(std::int64_t number) { return add({Json::Number{std::to_string(number)}}); }
  bool number_unsigned(std::uint64_t number) { return add({Json::Number{std::to_string(number)}}); }
  bool number_float(double, std::string written) {
    // The lexer has put in the locale's decimal point.
    std::ranges::replace(written, ',', '.');
    return add({Json::Number{std::move(written)}});
  }
  bool string(std::string& text) { return add({std::move(text)}); }
  bool binary(nlohmann::json::binary_t&) { return false; }
  bool start_array(std::size_t) { return open({Json::Array{}}); }
  bool end_array() { return close(); }
  bool start_object(std::size_t) { return open({Json::Object{}}); }
  bool key(std::string& name) {
    std::get<Json::Object>(open_.back().value).emplace_back(std::move(name), Json{});
    return true;
  }
  bool end_object() {
    std::vector<std::string_view> keys;
    for (const auto& member : std::get<Json::Object>(open_.back().value)) keys.emplace_back(member.key);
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
      const auto* items = open_[level].as<Json::Array>();
      pointer += "/" + (items ? std::to_string(items->size()) : open_[level].as<Json::Object>()->back().key);
    }
    return pointer.empty() ? "the document" : pointer;
  }

  bool add(Json json) {
    if (open_.empty()) {
      root_ = std::move(json);
    } else if (auto* items = std::get_if<Json::Array>(&open_.back().value)) {
      items->push_back(std::move(json));
    } else {
      std::get<Json::Object>(open_.back().value).back().value = std::move(json);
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
  Json root_;
  std::vector<Json> open_;
};

class Printer {
 public:
  std::string take() { return std::move(text_); }

  void print(const Json& json) {
    if (++values_ > kMaxJsonValues) formats::check_item_count(values_, "values", {}, kMaxJsonValues);
    if (const auto* items = json.as<Json::Array>()) {
      print_items(*items, "[]", json.spread, [&](const Json& item) { print(item); });
    } else if (const auto* members = json.as<Json::Object>()) {
      print_items(*members, "{}", json.spread, [&](const auto& member) {
        print_string(member.key);
        text_ += ": ";
        print(member.value);
      });
    } else if (const auto* string = json.as<std::string>()) {
      print_string(*string);
    } else if (const auto* number = json.as<Json::Number>()) {
      text_ += number->text;
    } else {
      text_ += !json.as<bool>() ? "null" : *json.as<bool>() ? "true" : "false";
    }
  }

 private:
  void print_string(const std::string& string) {
    text_ += nlohmann::json(string).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }

  void start_line() { text_.append(1, '\n').append(2 * depth_, ' '); }

  void print_items(const auto& items, std::string_view brackets, bool spread, const auto& print_item) {
    text_ += brackets[0];
    depth_ += spread;
    for (const auto& item : items) {
      if (&item != items.data()) text_ += spread ? "," : ", ";
      if (spread) start_line();
      print_item(item);
    }
    depth_ -= spread;
    if (spread && !items.empty()) start_line();
    text_ += brackets[1];
  }

  std::string text_;
  std::size_t depth_ = 0, values_ = 0;
};

}  // namespace

const Json* Json::find(std::string_view key) const {
  const auto* members = as<Object>();
  if (!members) return nullptr;
  const auto found = std::ranges::find(*members, key, &Member::key);
  return found == members->end() ? nullptr : &found->value;
}

Json parse_json(std::string_view text) {
  formats::check_json_size(text, kMaxJsonValues);
  TreeBuilder builder(text);
  nlohmann::json::sax_parse(text.begin(), text.end(), &builder);
  return builder.take();
}

std::string print_json(const Json& json) {
  Printer printer;
  printer.print(json);
  return printer.take();
}

}  // namespace gridwright::gw
