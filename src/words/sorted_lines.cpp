#include "words/sorted_lines.hpp"

#include <algorithm>
#include <string>

namespace gridwright {

std::string_view line_at(std::string_view text, std::size_t start) {
  text.remove_prefix(std::min(start, text.size()));
  return text.substr(0, text.find('\n'));
}

std::vector<std::string_view> lines_starting(std::string_view text, std::string_view prefix) {
  std::size_t low = 0, high = text.size();  // each is the start of a line, or the end
  while (low < high) {
    const std::size_t middle = (low + high) / 2;
    const std::size_t start = middle == 0 ? 0 : text.rfind('\n', middle - 1) + 1;
    if (text.compare(start, prefix.size(), prefix) < 0) {
      low = start + line_at(text, start).size() + 1;
    } else {
      high = start;
    }
  }
  std::vector<std::string_view> lines;
  for (; line_at(text, low).starts_with(prefix); low += lines.back().size() + 1) lines.push_back(line_at(text, low));
  return lines;
}

std::string_view value_in(std::string_view text, std::string_view key) {
  const std::vector<std::string_view> lines = lines_starting(text, std::string(key) + '\t');
  return lines.empty() ? std::string_view() : lines[0].substr(key.size() + 1);
}

}  // namespace gridwright
