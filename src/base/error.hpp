#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace gridwright {

/// A place in a file. Lines and columns count from 1; 0 and "" mean unknown.
struct Location {
  std::string file;
  int line = 0;
  int column = 0;
  bool operator==(const Location&) const = default;
};

/// What kind of thing happened. base/codes.hpp lists them.
enum class Code;
/// Off is for a rule of `check` that is turned off.
enum class Severity { Off, Note, Warning, Error };

/// Something worth knowing. Programs go by its code and parameter; only people read its message.
struct Diagnostic {
  Location location;
  /// It mentions no flag or field, since each front end has its own.
  std::string message;
  Code code{};
  /// The job's parameter that is at fault or would help, such as "encoding". A front end names or marks it.
  std::string parameter;
  Severity severity = Severity::Warning;
  bool operator==(const Diagnostic&) const = default;
};
using Diagnostics = std::vector<Diagnostic>;

/// "weekly.txt:12:3: message", leaving out what is unknown.
std::string to_string(const Diagnostic& diagnostic);

/// An operation could not finish, because of its input or its surroundings.
class Error : public std::runtime_error {
 public:
  explicit Error(std::string message);
  Error(Location location, std::string message, Code code = {}, std::string parameter = {});

  const Diagnostic& diagnostic() const { return diagnostic_; }
  Code code() const { return diagnostic_.code; }
  const Location& location() const { return diagnostic_.location; }
  /// The cause alone; what() has the place too.
  const std::string& message() const { return diagnostic_.message; }
  /// The same error, naming `file` unless it names one already.
  Error in_file(const std::string& file) const;

 private:
  Diagnostic diagnostic_;
};

}  // namespace gridwright
