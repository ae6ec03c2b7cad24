#include "formats/gw/crypto.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include <array>

#include "base/error.hpp"
#include "base/unicode.hpp"

namespace gridwright::gw {
namespace {

constexpr std::string_view kMethod = "argon2id13+xchacha20poly1305-ietf";
constexpr std::size_t kTagBytes = crypto_aead_xchacha20poly1305_ietf_ABYTES;
// A file must not be able to make us spend minutes or all our memory.
constexpr std::int64_t kMaxPasses = 10, kMaxMemory = std::int64_t{1} << 30;

using Salt = std::array<unsigned char, crypto_pwhash_SALTBYTES>;
using Nonce = std::array<unsigned char, crypto_aead_xchacha20poly1305_ietf_NPUBBYTES>;

void start_sodium() {
  if (sodium_init() < 0) throw Error("cannot start libsodium");
}

const unsigned char* raw(std::string_view bytes) { return reinterpret_cast<const unsigned char*>(bytes.data()); }
unsigned char* writable(Bytes& bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }

template <std::size_t size>
std::string to_hex(const std::array<unsigned char, size>& bytes) {
  char text[2 * size + 1];
  return sodium_bin2hex(text, sizeof text, bytes.data(), size);
}

template <typename Array>
Array from_hex(const std::string& text) {
  Array bytes;
  const bool sound = text.size() == 2 * bytes.size() && sodium_hex2bin(bytes.data(), bytes.size(), text.data(),
                                                                       text.size(), nullptr, nullptr, nullptr) == 0;
  if (!sound) throw Error("the locked part of this file is damaged: its salt or nonce is malformed");
  return bytes;
}

template <typename Array>
std::string random_hex() {
  start_sodium();
  Array bytes;
  randombytes_buf(bytes.data(), bytes.size());
  return to_hex(bytes);
}

/// The cipher can't tell a wrong password from a changed byte. This can, since it needs no key.
std::string checksum_of(const Vault& vault) {
  return sha256(fmt::format("{}\n{}\n{}\n{}\n{}\n{}", vault.method, vault.passes, vault.memory, vault.salt, vault.nonce,
                            vault.ciphertext.view()));
}

void check_cost(const Vault& vault) {
  if (vault.passes >= 1 && vault.passes <= kMaxPasses &&
      vault.memory >= static_cast<std::int64_t>(crypto_pwhash_MEMLIMIT_MIN) && vault.memory <= kMaxMemory) {
    return;
  }
  throw Error(fmt::format("the lock asks for {} passes over {} bytes; the limits are 1 to {} passes over 8 KB to {} MB",
                          vault.passes, vault.memory, kMaxPasses, kMaxMemory >> 20));
}

class Key {
 public:
  Key(const Vault& vault, std::string_view password) {
    start_sodium();
    // Keyboards differ in whether an accented letter is one code point or two.
    const std::string composed = is_valid_utf8(password) ? to_nfc(password) : std::string(password);
    if (crypto_pwhash(bytes_, sizeof bytes_, composed.data(), composed.size(), from_hex<Salt>(vault.salt).data(),
                      static_cast<unsigned long long>(vault.passes), static_cast<std::size_t>(vault.memory),
                      crypto_pwhash_ALG_ARGON2ID13) != 0) {
      throw Error(fmt::format("not enough memory: the password needs {} MB", vault.memory >> 20));
    }
  }
  Key(const Key&) = delete;
  Key& operator=(const Key&) = delete;
  ~Key() { sodium_memzero(bytes_, sizeof bytes_); }

  const unsigned char* bytes() const { return bytes_; }

 private:
  unsigned char bytes_[crypto_aead_xchacha20poly1305_ietf_KEYBYTES];
};

}  // namespace

Vault encrypt(std::string_view plain, std::string_view password, PasswordCost cost) {
  Vault vault{std::string(kMethod), cost.passes, cost.memory, random_salt(), random_hex<Nonce>()};
  check_cost(vault);
  Bytes ciphertext(plain.size() + kTagBytes, '\0');
  crypto_aead_xchacha20poly1305_ietf_encrypt(writable(ciphertext), nullptr, raw(plain), plain.size(), nullptr, 0,
                                             nullptr, from_hex<Nonce>(vault.nonce).data(),
                                             Key(vault, password).bytes());
  vault.ciphertext = SharedBytes(std::move(ciphertext));
  vault.checksum = checksum_of(vault);
  return vault;
}

void check_vault(const Vault& vault) {
  if (vault.checksum != checksum_of(vault) || vault.ciphertext.view().size() < kTagBytes) {
    throw Error("the locked part of this file is damaged, so no password can open it; get another copy");
  }
  if (vault.method != kMethod) {
    throw Error(fmt::format("this puzzle was locked with \"{}\", which needs a later version", vault.method));
  }
  check_cost(vault);
}

Bytes decrypt(const Vault& vault, std::string_view password) {
  check_vault(vault);
  const std::string_view ciphertext = vault.ciphertext.view();
  Bytes plain(ciphertext.size() - kTagBytes, '\0');
  if (crypto_aead_xchacha20poly1305_ietf_decrypt(writable(plain), nullptr, nullptr, raw(ciphertext), ciphertext.size(),
                                                 nullptr, 0, from_hex<Nonce>(vault.nonce).data(),
                                                 Key(vault, password).bytes()) != 0) {
    throw Error("the password is wrong");
  }
  return plain;
}

std::string sha256(std::string_view bytes) {
  start_sodium();
  std::array<unsigned char, crypto_hash_sha256_BYTES> digest;
  crypto_hash_sha256(digest.data(), raw(bytes), bytes.size());
  return to_hex(digest);
}

std::string random_salt() { return random_hex<Salt>(); }

}  // namespace gridwright::gw
