#include "base/error.hpp"

namespace gridwright {

std::string to_string(const Diagnostic& diagnostic) {
  const Location& location = diagnostic.location;
  std::string place = location.file;
  if (location.line > 0) {
    place += (place.empty() ? "line " : ":") + std::to_string(location.line);
    if (location.column > 0) place += ":" + std::to_string(location.column);
  }
  return place.empty() ? diagnostic.message : place + ": " + diagnostic.message;
}

Error::Error(Diagnostic diagnostic) : std::runtime_error(to_string(diagnostic)), diagnostic_(std::move(diagnostic)) {}

Error Error::in_file(const std::string& file) const {
  Location location = diagnostic_.location;
  if (location.file.empty()) location.file = file;
  return {std::move(location), diagnostic_.message};
}

}  // namespace gridwright
