#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/files.hpp"
#include "model/document.hpp"

// All of the format's cryptography, which is libsodium's.
namespace gridwright::gw {

/// What it costs to try one password.
struct PasswordCost {
  std::int64_t passes = 3;
  std::int64_t memory = std::int64_t{256} << 20;
};

/// Argon2id makes the key, and XChaCha20-Poly1305 encrypts. The salt and nonce are new each time.
Vault encrypt(std::string_view plain, std::string_view password, PasswordCost cost);
/// Throws, saying which, if the vault is damaged or the password is wrong.
Bytes decrypt(const Vault& vault, std::string_view password);
/// Throws if the vault is damaged or beyond this version, without spending time on a password.
void check_vault(const Vault& vault);

// In hexadecimal.
std::string sha256(std::string_view bytes);
std::string random_salt();

}  // namespace gridwright::gw
