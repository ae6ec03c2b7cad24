#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridwright {

struct TextStyle {
  bool bold = false, italic = false, underline = false, strike = false, subscript = false, superscript = false;
  bool operator==(const TextStyle&) const = default;
};

struct TextRun {
  std::string text;  // plain, never markup; '\n' breaks the line
  TextStyle style;
  bool operator==(const TextRun&) const = default;
};

/// Styled text. No run is empty and neighbours differ in style, so texts that look alike compare equal.
class RichText {
 public:
  RichText() = default;
  explicit RichText(std::string_view plain) { append(plain); }

  void append(std::string_view text, TextStyle style = {});
  void append(const RichText& other);

  const std::vector<TextRun>& runs() const { return runs_; }
  bool empty() const { return runs_.empty(); }
  bool has_styles() const;
  /// The text without its styles.
  std::string plain() const;
  /// Without white space at either end.
  RichText trimmed() const;
  bool operator==(const RichText&) const = default;

 private:
  std::vector<TextRun> runs_;
};

}  // namespace gridwright
