#include "generate/topics.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/codes.hpp"
#include "base/strings.hpp"
#include "words/builtin.hpp"
#include "words/sorted_lines.hpp"

namespace gridwright {
namespace {

/// Sorted lines of a topic's name, an answer and its clue. The title has no answer, so it comes first.
std::string_view topic_lines(const Language& language) { return compiled_file(language.tag, "topics.tsv"); }

Error no_such_topic(const std::string& name, const Language& language) {
  const std::vector<std::string> all = topic_names(language);
  if (all.empty()) return {{}, fmt::format("there are no {} topics", language.name), Code::Language, "topic"};
  std::vector<std::string> near = all;
  std::erase_if(near, [&](const std::string& other) { return other.find(name.substr(0, 4)) == std::string::npos; });
  return {
      {},
      fmt::format("takes one of the topics, and \"{}\" is none; try {}", name, join(near.empty() ? all : near, ", ")),
      Code::BadValue,
      "topic"};
}

}  // namespace

std::vector<std::string> topic_names(const Language& language) {
  std::vector<std::string> names;
  for (const std::string_view line : split_lines(topic_lines(language))) {
    if (const std::size_t end = line.find("\t\t"); end != std::string_view::npos)
      names.emplace_back(line.substr(0, end));
  }
  return names;
}

WordsAndClues read_topic(std::string_view name, const Language& language) {
  const std::string key = replace_all(ascii_lower(collapse_space(name)), " ", "-");
  WordsAndClues topic;
  for (const std::string_view line : lines_starting(topic_lines(language), key + '\t')) {
    const std::vector<std::string_view> fields = split(line, '\t');
    if (fields[1].empty()) {
      topic.title = in_variety(fields[2], language);
    } else {
      topic.words.push_back(
          {{.answer = in_variety(fields[1], language), .text = RichText(in_variety(fields[2], language))}});
    }
  }
  if (topic.words.empty()) throw no_such_topic(key, language);
  return topic;
}

}  // namespace gridwright
