#pragma once

#include <string_view>

#include "base/error.hpp"
#include "formats/gw/crypto.hpp"

namespace gridwright {

struct LockOptions {
  Checking checking = Checking::Grid;
  bool answer_list = false;
  gw::PasswordCost cost;
  /// Keep hints and notes that give an answer away, as the variable `spoilers` may also ask.
  bool spoilers = false;
};

struct Locked {
  Document document;
  /// What the setter should know before handing it out, such as a hint that was left out for giving an answer away.
  Diagnostics warnings;
};

/// A distributable: what a solver needs, and the whole original, encrypted. Throws on an empty password or a puzzle
/// that is locked already.
Locked lock_document(const Document& original, std::string_view password, const LockOptions& options = {});

/// The original, exactly as it was locked. Throws, saying which, on a wrong password or a damaged file.
Document unlock_document(const Document& locked, std::string_view password);

// Each throws what the function above would, if that can be known without the password.
void check_lockable(const Document& original);
void check_unlockable(const Document& locked);

}  // namespace gridwright
