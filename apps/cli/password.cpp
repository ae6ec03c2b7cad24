#include "cli/password.hpp"

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/strings.hpp"
#include "base/terminal.hpp"

namespace gridwright::cli {
namespace {

std::string ask(const char* prompt) {
  const std::optional<std::string> line = read_hidden_line(prompt);
  if (!line) throw Error("there is no terminal at which to ask for the password; use --password-file");
  return *line;
}

/// An editor's line ending, byte-order mark or stray space must not make the password differ from the one typed.
std::string first_line(Bytes bytes) {
  const std::string text = decode_text(std::move(bytes));
  const std::string_view content = trim(text);
  return std::string(trim(content.substr(0, content.find_first_of("\r\n\x1A"))));
}

}  // namespace

Option password_option() { return {"--password-file", "FILE", "Its first line is the password (default: ask)"}; }

std::string read_password(const Arguments& arguments, PasswordUse use) {
  constexpr std::size_t kLimit = std::size_t{1} << 20;
  const std::optional<std::string> path = arguments.text("--password-file");
  if (path == "-" && arguments.text("IN") == "-")
    throw Error("standard input can't be both the puzzle and the password");
  std::string password = first_line(path ? read_file(*path, kLimit) : ask("Password: "));
  if (password.empty()) throw Error({display_name(path.value_or(""))}, "the password is empty");
  if (!path && use == PasswordUse::New && first_line(ask("Again: ")) != password)
    throw Error("the two passwords differ");
  return password;
}

}  // namespace gridwright::cli
