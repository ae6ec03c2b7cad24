#include "web/assets.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/language_data.hpp"
#include "base/strings.hpp"

namespace gridwright::web {

std::string_view asset(std::string_view name) {
  for (const EmbeddedFile& file : web_files()) {
    if (file.name == name) return trim(file.bytes);
  }
  return {};
}

std::map<std::string, std::string> site_files() {
  return {{"cwd.js", fmt::format("{}\n", asset("solver.js"))},
          {"cwd.css", fmt::format("{}\n{}\n{}\n", asset("page.css"), asset("solver.css"), asset("kinds.css"))},
          {"cwd-below.css", fmt::format("{}\n", asset("below.css"))},
          {"cwd-heb.css", fmt::format("{}\n", asset("heb.css"))}};
}

Words solver_words(std::string_view language_tag, const std::map<std::string, std::string>& variables) {
  const auto asked = variables.find("interface");
  const Language* preset = find_language(asked == variables.end() ? language_tag : asked->second);
  if (!preset && asked != variables.end()) {
    throw Error(fmt::format("the solver has no words in \"{}\"; give your own, as the variables words.check and so on",
                            asked->second));
  }
  Words words{preset && !language_file(preset->tag, "solver.json").empty() ? preset->tag : "en"};
  for (const std::string& tag : {std::string("en"), words.language}) {
    const Json table = parse_json(language_file(tag, "solver.json"));
    for (const auto& [name, word] : table.members()) words.texts[name] = word.text();
  }
  constexpr std::string_view kPrefix = "words.";
  for (const auto& [name, text] : variables) {
    if (!name.starts_with(kPrefix)) continue;
    const auto word = words.texts.find(name.substr(kPrefix.size()));
    if (word == words.texts.end()) {
      throw Error(fmt::format("{} names none of the solver's words; `gridwright scripts words` lists them", name));
    }
    word->second = text;
  }
  return words;
}

}  // namespace gridwright::web
