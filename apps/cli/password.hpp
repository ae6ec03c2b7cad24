#pragma once

#include "cli/command.hpp"

namespace gridwright::cli {

enum class PasswordUse { New, Existing };

/// --password-file.
Option password_option();

/// The first line of that file, or else what is typed, unseen, at the terminal. A new one is asked for twice.
std::string read_password(const Arguments& arguments, PasswordUse use);

}  // namespace gridwright::cli
