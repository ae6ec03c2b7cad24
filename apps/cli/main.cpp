#include <CLI/CLI.hpp>

#include <csignal>

#include "base/version.hpp"
#include "cli/command.hpp"

namespace gridwright::cli {
namespace {

std::string key_of(const Option& option) { return option.names.substr(option.names.rfind(',') + 1); }

void declare_options(CLI::App& parser, const Command& command) {
  for (const Option& option : command.options) {
    const bool positional = !option.names.starts_with('-');
    const bool flag = !positional && option.value_name.empty();
    CLI::Option* declared = flag ? parser.add_flag(option.names) : parser.add_option(option.names);
    declared->description(option.help)->required(option.required)->option_text(flag ? " " : option.value_name + " ");
    if (option.repeatable) declared->take_all();
    if (option.repeatable && positional) declared->expected(-1)->allow_extra_args();
    for (const std::string& other : option.excludes) declared->excludes(other);
  }
}

Arguments collect_arguments(const CLI::App& parser, const Command& command) {
  Arguments arguments;
  for (const Option& option : command.options) {
    const CLI::Option* given = parser.get_option(key_of(option));
    if (given->count() > 0) arguments.add(key_of(option), given->results());
  }
  return arguments;
}

ExitStatus run(int argc, char** argv) {
  CLI::App parser("Gridwright makes and publishes grid word puzzles.", "gridwright");
  parser.set_version_flag("--version", "gridwright " + std::string(program_version()));
  parser.require_subcommand(0, 1);
  const std::vector<Command> commands = all_commands();
  const std::string typed = argc > 1 ? argv[1] : "";
  for (const Command& command : commands) {
    CLI::App* subparser = parser.add_subcommand(command.name, command.summary);
    if (command.name == typed) declare_options(*subparser, command);
  }
  const bool known = std::ranges::count(commands, typed, &Command::name) > 0;
  if (!known && !typed.empty() && !typed.starts_with('-')) {
    throw Error("there is no command \"" + typed + "\"; `gridwright --help` lists them");
  }
  try {
    parser.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    parser.exit(help_or_version);
    return ExitStatus::Done;
  } catch (const CLI::ParseError& error) {
    throw Error(std::string(error.what()) + "; see `gridwright " + (known ? typed + " " : "") + "--help`");
  }
  for (const Command& command : commands) {
    if (command.name == typed) return command.run(collect_arguments(*parser.get_subcommand(typed), command));
  }
  std::cerr << parser.help();
  return ExitStatus::BadInput;
}

}  // namespace
}  // namespace gridwright::cli

int main(int argc, char** argv) {
  using namespace gridwright::cli;
  // A write past a file size limit should fail, and be cleaned up after, instead of killing us.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return static_cast<int>(run(argc, argv));
  } catch (const std::exception& error) {
    report_error(error);
    return static_cast<int>(ExitStatus::BadInput);
  }
}
