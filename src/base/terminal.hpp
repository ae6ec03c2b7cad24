#pragma once

#include <optional>
#include <string>

namespace gridwright {

enum class StandardStream { Input, Output, Error };

bool is_terminal(StandardStream stream);

/// Prompts on standard error, and reads a line without showing it. Nothing unless standard input is a terminal.
std::optional<std::string> read_hidden_line(const char* prompt);

}  // namespace gridwright
