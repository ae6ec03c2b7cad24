#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/color.hpp"
#include "model/document.hpp"
#include "web/escape.hpp"

namespace gridwright::web {

/// What a script's variable stands for. Lists and deferred values are made only when a script reaches them, so a
/// large grid costs nothing unless it is used.
class Value {
 public:
  using Members = std::vector<std::pair<std::string, Value>>;

  Value() = default;
  Value(bool flag) : kind_(Kind::Flag), flag_(flag) {}
  Value(int number) : Value(std::to_string(number)) {}
  Value(const char* text) : Value(std::string(text)) {}
  Value(std::string text) : kind_(Kind::Text), text_(std::move(text)) {}
  Value(RichText text);
  Value(Color color, ColorNotation notation);

  /// Ready-made code, which is never escaped.
  static Value code(std::string text);
  /// A text that sections take for false where it says no.
  static Value variable(std::string text);
  static Value object(Members members);
  static Value list(std::size_t size, std::function<Value(std::size_t)> item);
  static Value deferred(std::function<Value()> make);

  /// A member of an object, or another form of a text or a colour.
  std::optional<Value> member(std::string_view name) const;
  /// An empty text or list is not.
  bool is_true() const;
  bool is_list() const { return kind_ == Kind::List; }
  std::size_t size() const { return size_; }
  Value item(std::size_t place) const { return make_(place); }
  /// Escaped if there is a target. Nothing for a list or an object.
  std::optional<std::string> written(std::optional<Target> target) const;

 private:
  enum class Kind { Flag, Text, Styled, Color, Code, Object, List, Deferred };

  std::optional<Value> other_form(std::string_view name) const;

  Kind kind_ = Kind::Flag;
  bool flag_ = false, says_no_ = false;
  std::string text_;
  RichText styled_;
  Color color_;
  std::shared_ptr<const Members> members_;
  std::size_t size_ = 0;
  std::function<Value(std::size_t)> make_;
};

}  // namespace gridwright::web
