#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <sstream>

#include "cli/commands.hpp"
#include "jobs/terminal.hpp"
#include "jobs/text.hpp"

namespace gridwright::cli {
namespace {

using namespace jobs;

/// Names the flag that a diagnostic is about, if the command has it.
std::string wording(Diagnostic diagnostic, const Job* command) {
  const Parameter* parameter = command ? command->find(diagnostic.parameter) : nullptr;
  const std::string name = parameter ? spellings(*parameter).back() : diagnostic.parameter;
  std::string& message = diagnostic.message;
  if (diagnostic.code == Code::BadValue) {
    message = name + " " + message;
  } else if (diagnostic.code == Code::Chosen) {
    message = fmt::format("made with {} {}", name, message);
  } else if (parameter && !parameter->is_positional) {
    message += " (" + name + ")";
  }
  if (diagnostic.severity == Severity::Warning) message = "warning: " + message;
  return "gridwright: " + to_string(diagnostic);
}

/// CLI11 would split "[a,b]" into a list, end the command at "++", and give "--title=" the next word. A NUL, which no
/// argument can hold, hides each from it. It takes the words last first.
std::vector<std::string> shielded(std::vector<std::string> words) {
  for (std::string& word : words) {
    const bool empty_value = word.starts_with("--") && word.find('=') + 1 == word.size();
    if (empty_value || word == "++" || (word.starts_with('[') && word.ends_with(']'))) word += '\0';
  }
  return {words.rbegin(), words.rend()};
}

/// Returns them in the order of the parameters.
std::vector<const CLI::Option*> declare_options(CLI::App& parser, const Job& command) {
  std::vector<const CLI::Option*> options;
  for (const Parameter& parameter : command.parameters) {
    const std::string names = join(spellings(parameter), ",");
    const bool is_flag = parameter.type == Parameter::Type::Flag;
    CLI::Option* option = is_flag ? parser.add_flag(names)->disable_flag_override() : parser.add_option(names);
    option->description(full_help(parameter))->required(parameter.is_required);
    option->option_text(std::string(parameter.is_positional ? "" : parameter.value_name) + " ");
    if (parameter.most > 1) option->take_all();
    if (parameter.most > 1 && parameter.is_positional) option->expected(-1)->allow_extra_args();
    for (const std::string& other : alternatives(parameter.excluded)) option->excludes("--" + other);
    options.push_back(option);
  }
  return options;
}

Request request_from(const Job& command, const std::vector<const CLI::Option*>& options) {
  Request request{std::string(command.name)};
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (options[i]->count() == 0) continue;
    std::vector<std::string>& values = request.values[std::string(command.parameters[i].key)];
    if (command.parameters[i].type != Parameter::Type::Flag) values = options[i]->results();
    for (std::string& value : values) std::erase(value, '\0');
  }
  return request;
}

/// Sets `command` once it is known.
Status run_words(const std::vector<std::string>& words, const Jobs& commands, const Host& host, const Job*& command) {
  CLI::App parser("Gridwright makes and publishes grid word puzzles.", "gridwright");
  parser.set_version_flag("--version", "gridwright " + std::string(Terminal::version()));
  parser.require_subcommand(0, 1);
  // A command such as `words` only groups its actions, which the table has as "words search" and so on.
  const std::string first = words.empty() ? "" : words[0], second = words.size() > 1 ? words[1] : "";
  const auto group = std::ranges::find(commands, first, &Job::name);
  const bool has_actions = group != commands.end() && !group->run;
  const std::string typed = has_actions && !second.empty() && !second.starts_with('-') ? first + " " + second : first;
  std::vector<const CLI::Option*> options;
  for (const Job& job : commands) {
    const std::size_t space = job.name.find(' ');
    if (space != std::string::npos && job.name.substr(0, space) != first) continue;
    CLI::App* parent = space != std::string::npos ? parser.get_subcommand(first)->require_subcommand(0, 1) : &parser;
    CLI::App* own = parent->add_subcommand(std::string(job.name.substr(space + 1)), std::string(job.summary));
    if (job.name == typed) options = declare_options(*own, *(command = &job));
  }
  if (!command && !typed.empty() && !typed.starts_with('-')) {
    throw Error(fmt::format("there is no command \"{}\"; `gridwright {}--help` lists them", typed,
                            has_actions ? first + " " : ""));
  }
  try {
    parser.parse(shielded(words));
  } catch (const CLI::Success& help_or_version) {
    std::ostringstream text;
    parser.exit(help_or_version, text);
    host.print(text.str());
    return Status::Done;
  } catch (const CLI::ParseError& error) {
    throw Error(fmt::format("{}; see `gridwright {}--help`", error.what(), command ? typed + " " : ""));
  }
  if (!command || !command->run) {
    host.log(parser.help());
    return Status::BadInput;
  }
  const Result result = run(*command, request_from(*command, options), host);
  if (!result.report.is_null()) host.print(write_json(result.report) + "\n");
  return result.status;
}

}  // namespace
}  // namespace gridwright::cli

int main(int argc, char** argv) {
  using namespace gridwright;
  std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
  // Under the name cwd, this is that command alone.
  const std::string_view program = argc > 0 ? argv[0] : "", name = program.substr(program.rfind('/') + 1);
  if (name == "cwd" || name == "cwd.pl") words.insert(words.begin(), "cwd");

  const jobs::Jobs own{cli::completions_command(), cli::manpage_command()}, commands = jobs::all_jobs_with(own);
  const jobs::Job* command = nullptr;
  jobs::Terminal terminal([&](const Diagnostic& diagnostic) { return cli::wording(diagnostic, command); });
  terminal.host().own_jobs = own;
  try {
    return static_cast<int>(cli::run_words(words, commands, terminal.host(), command));
  } catch (const std::exception& error) {
    terminal.host().tell(Error(error.what()).diagnostic());
    return static_cast<int>(jobs::Status::BadInput);
  }
}
