#include "cli/shell/suggestions.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "check/rule_set.hpp"
#include "cli/command.hpp"
#include "formats/gw/templates.hpp"
#include "help/handbook.hpp"
#include "model/settings/setting.hpp"
#include "publish/writers.hpp"

namespace gridwright::cli {
namespace {

using Words = std::vector<Suggestion>;

bool is_positional(const Option& option) { return !option.names.starts_with('-'); }

Words plain(const auto& names, const std::string& prefix = {}) {
  Words words;
  words.reserve(names.size());
  for (const auto& name : names) words.push_back({prefix + std::string(name)});
  return words;
}

Words described(const auto& things) {
  Words words;
  words.reserve(things.size());
  for (const auto& thing : things) words.push_back({std::string(thing.name), std::string(thing.description)});
  return words;
}

/// The commands, or with a prefix such as "words ", that group's actions.
Words command_names(const std::string& prefix) {
  Words words;
  for (const Command& command : all_commands()) {
    if (command.name.starts_with(prefix) && command.name.find(' ', prefix.size()) == std::string::npos) {
      words.push_back({command.name.substr(prefix.size()), command.summary});
    }
  }
  return words;
}

Words help_topics() {
  Words words = command_names("");
  const help::Handbook manual = help::Handbook::manual();
  for (const help::Placed& placed : help::all_topics(manual.tree())) {
    const help::Topic& topic = *placed.topic;
    if (std::ranges::count(words, topic.name, &Suggestion::word) == 0) words.push_back({topic.name, topic.title});
  }
  return words;
}

Words assignments(const std::string& typed) {
  const std::size_t equals = typed.find('=');
  if (equals == std::string::npos) {
    Words keys;
    keys.reserve(all_settings().size());
    for (const Setting& setting : all_settings()) keys.push_back({setting.key + "=", setting.help});
    return keys;
  }
  const Setting* setting = find_setting(typed.substr(0, equals));
  if (!setting) return {};
  return plain(setting->type == SettingType::Flag ? std::vector<std::string>{"yes", "no"} : setting->choices,
               setting->key + "=");
}

/// The choices that open an option's help, or follow its colon: "american (the default), british or barred".
Words choices_in(std::string help) {
  for (std::size_t open = 0; (open = help.find(" (")) != std::string::npos;) {
    help.erase(open, std::min(help.find(')', open), help.size()) - open + 1);
  }
  if (const std::size_t colon = help.find(": "); colon != std::string::npos) help.erase(0, colon + 2);
  if (help.starts_with("Only ")) help.erase(0, help.find(' '));
  const std::string list = replace_all(replace_all(help, ", or ", ","), " or ", ",");
  Words words;
  for (const std::string_view piece : split(list, ',')) {
    const std::string_view word = trim(piece);
    if (word.empty() || word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-.") != std::string::npos) break;
    words.push_back({std::string(word)});
  }
  return words.size() > 1 ? words : Words{};
}

Words values_of(const Command& command, const Option& option, const std::string& typed) {
  const std::string& name = option.names;
  if (option.value_name.find('|') != std::string::npos && option.value_name == ascii_lower(option.value_name)) {
    return plain(split(option.value_name, '|'));
  }
  if (name == "--set") return assignments(typed);
  if (name == "--to") return described(writable_formats());
  if (name == "--rules") return plain(builtin_rule_sets());
  if (name == "--sheets") return plain(find_setting("print.sheets")->choices);
  if (name == "TEMPLATE") return described(built_in_templates());
  if (name == "TOPIC" && command.name == "help") return help_topics();
  if (name != "--language") return choices_in(option.help);
  Words languages;
  languages.reserve(language_presets().size());
  for (const Language& language : language_presets()) languages.push_back({language.tag, language.name});
  return languages;
}

Fallback fallback_for(const Option& option) {
  constexpr std::string_view kFiles[] = {"FILE", "GRID", "IN",     "INPUT",    "LIST", "NEW",     "OLD",
                                         "POOL", "TREE", "SOURCE", "TEMPLATE", "PATH", "--rules", "--shape"};
  if (option.value_name == "DIR") return Fallback::Folders;
  const auto names_file = [&](std::string_view name) { return std::ranges::count(kFiles, name) > 0; };
  return names_file(option.names) || names_file(option.value_name) ? Fallback::Files : Fallback::Nothing;
}

Words option_names(const Command& command) {
  Words words{{"--help", "List the options"}};
  for (const Option& option : command.options) {
    if (is_positional(option)) continue;
    for (const std::string_view name : split(option.names, ',')) words.push_back({std::string(name), option.help});
  }
  return words;
}

const Option* taking_value(const Command& command, std::string_view name) {
  for (const Option& option : command.options) {
    if (!option.value_name.empty() && std::ranges::count(split(option.names, ','), name) > 0) return &option;
  }
  return nullptr;
}

Suggestions suggest_argument(const Command& command, std::span<const std::string> before, const std::string& typed) {
  const auto value_of = [&](const Option& option) {
    return Suggestions{values_of(command, option, typed), fallback_for(option)};
  };
  const Option* awaited = nullptr;
  int positionals = 0;
  bool options_ended = false;
  for (const std::string& word : before) {
    if (awaited) {
      awaited = nullptr;
    } else if (!options_ended && word.size() > 1 && word.starts_with('-')) {
      options_ended = word == "--";
      awaited = taking_value(command, word);
    } else {
      ++positionals;
    }
  }
  if (awaited) return value_of(*awaited);
  if (options_ended || !typed.starts_with('-')) {
    for (const Option& option : command.options) {
      if (is_positional(option) && (option.repeatable || positionals-- == 0)) return value_of(option);
    }
  }
  return {option_names(command)};
}

Suggestions everything_for(const std::vector<std::string>& typed) {
  const std::span<const std::string> before(typed.data(), typed.size() - 1);
  if (before.empty() && typed[0].starts_with('-')) {
    return {{{"--help", "List the commands"}, {"--version", "Print the version"}}};
  }
  const std::vector<Command> commands = all_commands();
  std::string name;
  for (std::size_t used = 1; used <= before.size(); ++used) {
    name += before[used - 1];
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) return {};
    if (command->run) return suggest_argument(*command, before.subspan(used), typed.back());
    name += ' ';
  }
  return {command_names(name)};
}

}  // namespace

Suggestions suggest(const std::vector<std::string>& typed) {
  if (typed.empty()) return {command_names("")};
  Suggestions found = everything_for(typed);
  std::erase_if(found.words, [&](const Suggestion& suggestion) { return !suggestion.word.starts_with(typed.back()); });
  return found;
}

}  // namespace gridwright::cli
