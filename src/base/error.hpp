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

/// Something worth knowing that did not stop the work.
struct Diagnostic {
  Location location;
  std::string message;
  bool operator==(const Diagnostic&) const = default;
};
using Diagnostics = std::vector<Diagnostic>;

/// "weekly.txt:12:3: message", leaving out what is unknown.
std::string to_string(const Diagnostic& diagnostic);

/// An operation could not finish, because of its input or its surroundings.
class Error : public std::runtime_error {
 public:
  explicit Error(std::string message) : Error(Location{}, std::move(message)) {}
  Error(Location location, std::string message) : Error(Diagnostic{std::move(location), std::move(message)}) {}

  const Location& location() const { return diagnostic_.location; }
  /// The cause alone; what() has the place too.
  const std::string& message() const { return diagnostic_.message; }
  /// The same error, naming `file` unless it names one already.
  Error in_file(const std::string& file) const;

 private:
  explicit Error(Diagnostic diagnostic);
  Diagnostic diagnostic_;
};

}  // namespace gridwright
