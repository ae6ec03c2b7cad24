#include <fmt/core.h>

#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/password.hpp"
#include "formats/gw/gw.hpp"
#include "formats/gw/lock.hpp"
#include "model/links.hpp"
#include "model/variables.hpp"

namespace gridwright::cli {
namespace {

Checking checking_asked(const Arguments& arguments) {
  const std::string word = arguments.text("--check").value_or("grid");
  if (word == "none") return Checking::None;
  if (word == "grid") return Checking::Grid;
  if (word == "entry") return Checking::Entry;
  throw Error(fmt::format("--check takes none, grid or entry, not \"{}\"", word));
}

/// Any other format would drop the encrypted answers, and perhaps overwrite the only copy of them.
std::vector<Output> outputs_that_hold_a_lock(const Arguments& arguments) {
  if (!arguments.has("--output") && !arguments.has("--to")) throw Error("say where to write, as -o locked.gw");
  std::vector<Output> outputs = choose_outputs(arguments);
  for (const Output& output : outputs) {
    if (is_gw_format(output.format->name)) continue;
    throw Error({output.path}, "only a .gw can hold a locked puzzle; convert that afterwards");
  }
  return outputs;
}

auto in_file(const std::string& path, const auto& action) {
  try {
    return action();
  } catch (const Error& error) {
    throw error.in_file(display_name(path));
  }
}

ExitStatus lock(const Arguments& arguments) {
  const std::string path = *arguments.text("IN");
  const LockOptions options{.checking = checking_asked(arguments),
                            .answer_list = arguments.has("--answer-list"),
                            .spoilers = choice_of(given_variables(arguments), "spoilers").value_or(false)};
  const std::vector<Output> outputs = outputs_that_hold_a_lock(arguments);
  Loaded loaded = open_input(path, arguments);
  apply_settings(loaded.document, arguments);
  warn(loaded.warnings);
  in_file(path, [&] { check_lockable(loaded.document); });

  const std::string password = read_password(arguments, PasswordUse::New);
  Locked locked = in_file(path, [&] { return lock_document(loaded.document, password, options); });
  for (Diagnostic& warning : locked.warnings) warning.location.file = display_name(path);
  warn(locked.warnings);
  warn(write_outputs(locked.document, outputs, arguments));
  return ExitStatus::Done;
}

ExitStatus unlock(const Arguments& arguments) {
  const std::string path = *arguments.text("IN");
  const std::vector<Output> outputs = choose_outputs(arguments);
  const Loaded locked = open_input(path, arguments);
  warn(locked.warnings);
  in_file(path, [&] { check_unlockable(locked.document); });

  const std::string password = read_password(arguments, PasswordUse::Existing);
  Loaded original{in_file(path, [&] { return unlock_document(locked.document, password); })};
  // The links come back as they were written, so they start from wherever the original is put.
  original.document.home = home_of(outputs[0].path);
  warn_of_missing_links(original, outputs[0].path);
  warn(original.warnings);
  warn(write_outputs(original.document, outputs, arguments));
  return ExitStatus::Done;
}

const Registration lock_registration([] {
  const Options own{
      {"IN", "", "The puzzle", false, true},
      password_option(),
      {"--check", "WHAT", "What a solver can check: none, grid (default), or entry, which gives the answers away"},
      {"--answer-list", "", "Let the answer list be printed, which leaves the answers readable"}};
  return Command{"lock", "Make a copy for solvers, with the answers encrypted",
                 own + output_options() + input_options(), lock};
});

const Registration unlock_registration([] {
  return Command{"unlock", "Get the original back from a locked puzzle",
                 Options{{"IN", "", "The locked puzzle", false, true}, password_option()} + output_options(), unlock};
});

}  // namespace
}  // namespace gridwright::cli
