#include <CLI/CLI.hpp>

#include <sstream>

#include "base/files.hpp"
#include "base/signals.hpp"
#include "base/version.hpp"
#include "cli/command.hpp"

namespace gridwright::cli {
namespace {

std::string key_of(const Option& option) { return option.names.substr(option.names.rfind(',') + 1); }

/// CLI11 would split "[a,b]" into a list, end the command at "++", and give "--title=" the next word. A NUL, which no
/// argument can hold, hides each from it. It takes the words last first.
std::vector<std::string> shielded_words(int argc, char** argv) {
  std::vector<std::string> words;
  for (int at = argc - 1; at > 0; --at) {
    std::string& word = words.emplace_back(argv[at]);
    const bool empty_value = word.starts_with("--") && word.find('=') + 1 == word.size();
    if (empty_value || word == "++" || (word.starts_with('[') && word.ends_with(']'))) word += '\0';
  }
  return words;
}

void declare_options(CLI::App& parser, const Command& command) {
  for (const Option& option : command.options) {
    const bool positional = !option.names.starts_with('-');
    const bool flag = !positional && option.value_name.empty();
    CLI::Option* declared = flag ? parser.add_flag(option.names) : parser.add_option(option.names);
    declared->description(option.help)->required(option.required)->option_text(flag ? " " : option.value_name + " ");
    if (flag) declared->disable_flag_override();
    if (option.repeatable) declared->take_all();
    if (option.repeatable && positional) declared->expected(-1)->allow_extra_args();
    for (const std::string& other : option.excludes) declared->excludes(other);
  }
}

Arguments collect_arguments(const CLI::App& parser, const Command& command) {
  Arguments arguments;
  for (const Option& option : command.options) {
    const CLI::Option* given = parser.get_option(key_of(option));
    std::vector<std::string> values = given->results();
    for (std::string& value : values) std::erase(value, '\0');
    if (given->count() > 0) arguments.add(key_of(option), std::move(values));
  }
  return arguments;
}

ExitStatus run(int argc, char** argv) {
  CLI::App parser("Gridwright makes and publishes grid word puzzles.", "gridwright");
  parser.set_version_flag("--version", "gridwright " + std::string(program_version()));
  parser.require_subcommand(0, 1);
  const std::vector<Command> commands = all_commands();
  // A command such as `words` only groups its actions, which are registered as "words search" and so on.
  const std::string first = argc > 1 ? argv[1] : "", second = argc > 2 ? argv[2] : "";
  const auto group = std::ranges::find(commands, first, &Command::name);
  const bool has_actions = group != commands.end() && !group->run;
  const std::string typed = has_actions && !second.empty() && !second.starts_with('-') ? first + " " + second : first;
  CLI::App* chosen = &parser;
  for (const Command& command : commands) {
    const bool is_action = command.name.find(' ') != std::string::npos;
    if (is_action && !command.name.starts_with(first + " ")) continue;
    CLI::App* parent = is_action ? parser.get_subcommand(first)->require_subcommand(0, 1) : &parser;
    CLI::App* subparser = parent->add_subcommand(command.name.substr(command.name.find(' ') + 1), command.summary);
    if (command.name == typed) declare_options(*(chosen = subparser), command);
  }
  const bool known = chosen != &parser;
  if (!known && !typed.empty() && !typed.starts_with('-')) {
    throw Error("there is no command \"" + typed + "\"; `gridwright " + (has_actions ? first + " " : "") +
                "--help` lists them");
  }
  try {
    parser.parse(shielded_words(argc, argv));
  } catch (const CLI::Success& help_or_version) {
    std::ostringstream text;
    parser.exit(help_or_version, text);
    write_standard_output(text.str());
    return ExitStatus::Done;
  } catch (const CLI::ParseError& error) {
    throw Error(std::string(error.what()) + "; see `gridwright " + (known ? typed + " " : "") + "--help`");
  }
  for (const Command& command : commands) {
    if (command.name == typed && command.run) return command.run(collect_arguments(*chosen, command));
  }
  std::cerr << parser.help();
  return ExitStatus::BadInput;
}

}  // namespace
}  // namespace gridwright::cli

int main(int argc, char** argv) {
  using namespace gridwright::cli;
  gridwright::survive_file_size_limit();
  try {
    std::vector<char*> words(argv, argv + argc);
    // Under the name cwd, this is that command alone.
    std::string cwd = "cwd";
    const std::string_view program = argc > 0 ? argv[0] : "";
    const std::string_view name = program.substr(program.rfind('/') + 1);
    if (name == "cwd" || name == "cwd.pl") words.insert(words.begin() + 1, cwd.data());
    return static_cast<int>(run(static_cast<int>(words.size()), words.data()));
  } catch (const std::exception& error) {
    report_error(error);
    return static_cast<int>(ExitStatus::BadInput);
  }
}
