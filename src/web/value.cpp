#include "web/value.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "model/variables.hpp"

namespace gridwright::web {
namespace {

/// Where two names have one colour, HTML's older one is listed.
constexpr std::string_view kColorNames =
    "aqua beige black blue brown coral crimson darkblue darkgray darkgreen darkred dodgerblue fuchsia gainsboro gold "
    "gray green indigo ivory khaki lavender lightblue lightgray lightgreen lightyellow lime maroon navy olive orange "
    "pink purple red salmon silver skyblue tan teal turquoise violet wheat white yellow";

std::string name_or_hex(Color color) {
  static const auto known = [] {
    std::vector<std::pair<std::optional<Color>, std::string_view>> all;
    for (const std::string_view name : split(kColorNames, ' ')) all.emplace_back(parse_color(name), name);
    return all;
  }();
  const auto found = std::ranges::find_if(known, [&](const auto& named) { return named.first == color; });
  return found == known.end() ? to_hex(color) : std::string(found->second);
}

}  // namespace

Value::Value(RichText text) : kind_(Kind::Styled), text_(text.plain()), styled_(std::move(text)) {}

Value::Value(Color color, ColorNotation notation)
    : kind_(Kind::Color), text_(notation == ColorNotation::Names ? name_or_hex(color) : to_hex(color)), color_(color) {}

Value Value::code(std::string text) {
  Value value(std::move(text));
  value.kind_ = Kind::Code;
  return value;
}

Value Value::variable(std::string text) {
  Value value(std::move(text));
  value.says_no_ = yes_or_no(value.text_) == false;
  return value;
}

Value Value::object(Members members) {
  Value value;
  value.kind_ = Kind::Object;
  value.members_ = std::make_shared<const Members>(std::move(members));
  return value;
}

Value Value::list(std::size_t size, std::function<Value(std::size_t)> item) {
  Value value;
  value.kind_ = Kind::List;
  value.size_ = size;
  value.make_ = std::move(item);
  return value;
}

Value Value::deferred(std::function<Value()> make) {
  Value value;
  value.kind_ = Kind::Deferred;
  value.make_ = [make = std::move(make)](std::size_t) { return make(); };
  return value;
}

std::optional<Value> Value::member(std::string_view name) const {
  if (kind_ != Kind::Object) return other_form(name);
  const auto found = std::ranges::find(*members_, name, &Members::value_type::first);
  if (found == members_->end()) return std::nullopt;
  return found->second.kind_ == Kind::Deferred ? found->second.make_(0) : found->second;
}

std::optional<Value> Value::other_form(std::string_view name) const {
  if (kind_ == Kind::Color) {
    if (name == "hex") return Value(to_hex(color_).substr(1));
    if (name == "red") return Value(int{color_.red});
    if (name == "green") return Value(int{color_.green});
    if (name == "blue") return Value(int{color_.blue});
  } else if (kind_ == Kind::Text || kind_ == Kind::Styled) {
    if (name == "plain") return Value(text_);
    if (name == "json") return code("\"" + escape(text_, Target::Json) + "\"");
    if (name == "css") return code(css_string(text_));
    if (name == "encoded") return Value(url_segment(text_));
  }
  return std::nullopt;
}

bool Value::is_true() const {
  if (kind_ == Kind::Flag) return flag_;
  return kind_ == Kind::Object || size_ > 0 || (!text_.empty() && !says_no_);
}

std::optional<std::string> Value::written(std::optional<Target> target) const {
  if (kind_ == Kind::Object || kind_ == Kind::List) return std::nullopt;
  if (kind_ == Kind::Flag) return flag_ ? "true" : "false";
  if (kind_ == Kind::Code || !target) return text_;
  return kind_ == Kind::Styled ? escape(styled_, *target) : escape(text_, *target);
}

}  // namespace gridwright::web
