#include "formats/gw/lock.hpp"

#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "formats/gw/gw.hpp"
#include "jobs/inputs.hpp"
#include "jobs/outputs.hpp"
#include "jobs/table.hpp"
#include "model/links.hpp"

namespace gridwright::jobs {
namespace {

/// An editor's line ending, byte-order mark or stray space must not make the password differ from the one typed.
std::string first_line(Bytes bytes) {
  const std::string text = decode_text(std::move(bytes));
  const std::string_view content = trim(text);
  return std::string(trim(content.substr(0, content.find_first_of("\r\n\x1A"))));
}

enum class PasswordUse { New, Existing };

/// From its file, or else from whoever is there to ask. A new one is asked for twice.
std::string read_password(const Call& call, PasswordUse use) {
  constexpr std::size_t kLimit = std::size_t{1} << 20;
  const auto ask = [&](const char* prompt) {
    if (const auto line = call.host().ask_password ? call.host().ask_password(prompt) : std::nullopt)
      return first_line(*line);
    throw Error({}, "there is no terminal at which to ask for the password; name a file", Code::MissingValue,
                "password-file");
  };
  const std::optional<std::string> path = call.text("password-file");
  if (path == "-" && call.text("puzzle") == "-")
    throw Error("standard input can't be both the puzzle and the password");
  const std::string name = display_name(path.value_or(""));
  std::string password = path ? in_file(name, [&] { return first_line(read_file(*path, kLimit)); }) : ask("Password: ");
  if (password.empty()) throw Error({name}, "the password is empty");
  if (!path && use == PasswordUse::New && ask("Again: ") != password) throw Error("the two passwords differ");
  return password;
}

/// Any other format would drop the encrypted answers, and perhaps overwrite the only copy of them.
Outputs outputs_that_hold_a_lock(const Call& call) {
  if (!asks_for_output(call) && call.wants_documents()) return {};
  if (!asks_for_output(call)) throw Error({}, "say where to write, as locked.gw", Code::MissingValue, "output");
  Outputs outputs = choose_outputs(call);
  for (const Output& output : outputs) {
    if (is_gw_format(output.format->name)) continue;
    throw Error({output.path}, "only a .gw can hold a locked puzzle; convert that afterwards");
  }
  return outputs;
}

Status lock(const Call& call) {
  const std::string path = *call.text("puzzle");
  const LockOptions options{.checking = *call.choice<Checking>("check"),
                            .answer_list = call.has("answer-list"),
                            .spoilers = choice_of(given_variables(call), "spoilers").value_or(false)};
  Outputs outputs = outputs_that_hold_a_lock(call);
  Loaded loaded = open_for(call, path, outputs);
  // Without the password, a locked copy holds less than the puzzle that it replaces.
  for (Output& output : outputs) output.keeps_original = true;
  apply_settings(call, loaded.document);
  call.warn(loaded.warnings);
  in_file(display_name(path), [&] { check_lockable(loaded.document); });

  const std::string password = read_password(call, PasswordUse::New);
  Locked locked = in_file(display_name(path), [&] { return lock_document(loaded.document, password, options); });
  call.warn(locked.warnings, display_name(path));
  call.warn(write_outputs(call, locked.document, outputs));
  return Status::Done;
}

Status unlock(const Call& call) {
  const std::string path = *call.text("puzzle");
  Outputs outputs = choose_outputs(call);
  const Loaded locked = open_for(call, path, outputs);
  call.warn(locked.warnings);
  in_file(display_name(path), [&] { check_unlockable(locked.document); });

  const std::string password = read_password(call, PasswordUse::Existing);
  Loaded original{in_file(display_name(path), [&] { return unlock_document(locked.document, password); })};
  // The links come back as they were written, so they start from wherever the original is put.
  original.document.home = home_of(outputs[0].path);
  warn_of_missing_links(original, outputs[0].path);
  call.warn(original.warnings);
  call.warn(write_outputs(call, original.document, outputs));
  return Status::Done;
}

}  // namespace

Jobs lock_jobs() {
  constexpr Parameter kPassword = input("password-file", "FILE", "Its first line is the password (default: ask)");
  const Parameters locking{
      input("puzzle", "IN", "The puzzle").positional(), kPassword,
      choice("check", "none|grid|entry", "What a solver can check; entry gives the answers away").by_default("grid"),
      flag("answer-list", "Let the answer list be printed, which leaves the answers readable")};
  return {
      {"lock", "Make a copy for solvers, with the answers encrypted",
       locking + output_parameters() + input_parameters(), lock},
      {"unlock", "Get the original back from a locked puzzle",
       Parameters{input("puzzle", "IN", "The locked puzzle").positional(), kPassword} + output_parameters(), unlock}};
}

}  // namespace gridwright::jobs
