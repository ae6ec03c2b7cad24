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

Error::Error(std::string message) : Error(Location{}, std::move(message)) {}

Error::Error(Location location, std::string message, Code code, std::string parameter)
    : std::runtime_error(to_string({location, message})),
      diagnostic_{std::move(location), std::move(message), code, std::move(parameter), Severity::Error} {}

Error Error::in_file(const std::string& file) const {
  Location location = diagnostic_.location;
  if (location.file.empty()) location.file = file;
  return {std::move(location), diagnostic_.message, diagnostic_.code, diagnostic_.parameter};
}

}  // namespace gridwright
