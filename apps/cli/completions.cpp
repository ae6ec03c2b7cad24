#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "jobs/terminal.hpp"
#include "jobs/text.hpp"

namespace gridwright::cli {
namespace {

using namespace jobs;

/// What the last word typed might be.
struct Endings {
  Suggestions words;
  /// What it is a value of, if anything.
  const Parameter* parameter = nullptr;
};

/// The commands, or with a prefix such as "words ", that group's actions.
Suggestions command_names(const Jobs& commands, const std::string& prefix) {
  Suggestions names;
  for (const Job& command : commands) {
    if (command.name.starts_with(prefix) && command.name.find(' ', prefix.size()) == std::string::npos) {
      names.push_back({std::string(command.name.substr(prefix.size())), std::string(command.summary)});
    }
  }
  return names;
}

const Parameter* taking_value(const Job& command, std::string_view name) {
  for (const Parameter& parameter : command.parameters) {
    if (parameter.type != Parameter::Type::Flag && std::ranges::count(spellings(parameter), name) > 0)
      return &parameter;
  }
  return nullptr;
}

Endings argument_endings(const Job& command, std::span<const std::string_view> before, std::string_view typed) {
  const Parameter* awaited = nullptr;
  int positionals = 0;
  bool options_ended = false;
  for (const std::string_view word : before) {
    if (awaited) {
      awaited = nullptr;
    } else if (!options_ended && word.size() > 1 && word.starts_with('-')) {
      options_ended = word == "--";
      awaited = taking_value(command, word);
    } else {
      ++positionals;
    }
  }
  Suggestions flags{{"--help", "List the options"}};
  for (const Parameter& parameter : command.parameters) {
    if (!parameter.is_positional) {
      for (const std::string& name : spellings(parameter)) flags.push_back({name, full_help(parameter)});
    } else if (!awaited && (options_ended || !typed.starts_with('-')) && (parameter.most > 1 || positionals-- == 0)) {
      awaited = &parameter;
    }
  }
  return {awaited ? suggestions(*awaited, typed) : flags, awaited};
}

Endings endings(const Jobs& commands, std::span<const std::string_view> before, std::string_view typed) {
  if (before.empty() && typed.starts_with('-'))
    return {{{"--help", "List the commands"}, {"--version", "Print the version"}}};
  std::string name;
  for (std::size_t used = 1; used <= before.size(); ++used) {
    const auto command = std::ranges::find(commands, name += before[used - 1], &Job::name);
    if (command == commands.end()) return {};
    if (command->run) return argument_endings(*command, before.subspan(used), typed);
    name += ' ';
  }
  return {command_names(commands, name)};
}

/// What the scripts in packaging/completions read: "files", "folders", or "words" and then a line for each.
std::string answer(const Jobs& commands, std::string_view lines) {
  std::vector<std::string_view> typed = split_lines(lines);
  if (typed.empty()) typed.emplace_back();
  const auto [words, parameter] = endings(commands, std::span(typed).first(typed.size() - 1), typed.back());
  std::string text;
  for (const auto& [word, meaning] : words) {
    if (word.starts_with(typed.back())) text += fmt::format("{}{}{}\n", word, meaning.empty() ? "" : "\t", meaning);
  }
  const Parameter::Type type = parameter && text.empty() ? parameter->type : Parameter::Type::Text;
  if (type == Parameter::Type::Input || type == Parameter::Type::Output) return "files\n";
  return type == Parameter::Type::Folder ? "folders\n" : "words\n" + text;
}

Status complete(const Call& call) {
  constexpr std::size_t kLongestLine = std::size_t{4} << 20;
  if (!call.has("suggest") && !call.has("shell")) throw Error("name the shell: bash, fish or zsh");
  call.write(call.has("suggest") ? answer(all_jobs_with(call.host().own_jobs), Terminal::read_input(kLongestLine))
                                 : std::string(Terminal::completion_script(*call.text("shell"))));
  return Status::Done;
}

}  // namespace

Job completions_command() {
  return {"completions",
          "Print the script that lets a shell complete these commands",
          {choice("shell", "bash|fish|zsh", "bash, fish or zsh")
               .with(&Parameter::value_name, "SHELL")
               .optional_positional(),
           flag("suggest", "For those scripts: read the words typed, one a line, and say how the last may end")},
          complete};
}

}  // namespace gridwright::cli
