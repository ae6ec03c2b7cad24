#include "formats/support/json_size.hpp"

#include "formats/support/text.hpp"

namespace gridwright::formats {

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
      if (values > limit) check_item_count(values, "values", place_of(text, at), limit);
      in_string = c == '"';
      just_opened = c == '[' || c == '{';
    }
  }
}

}  // namespace gridwright::formats
