#pragma once

#include <bit>
#include <cstring>
#include <string>
#include <string_view>

#include "words/list_file.hpp"

// What the reader and the writer of list files must agree on.
namespace gridwright::list_layout {

static_assert(std::endian::native == std::endian::little, "list files are little-endian, and are used in place");

inline constexpr std::string_view kMagic = "\x89GWL\r\n\x1A\n";
/// The newest version that we understand, and the oldest that understands what we write.
inline constexpr std::uint32_t kVersion = 1, kLeastVersion = 1;
inline constexpr std::string_view kInfoSection = "INFO", kWordSection = "WORD";
inline constexpr std::size_t kTagSize = 4;

struct Header {
  char magic[8];
  std::uint32_t version, least_version;
  /// Of all that follows the header, as stored.
  std::uint64_t checksum;
  /// 0 unless what follows is compressed.
  std::uint64_t unpacked_size;
};

/// After it come the styles, each word's style, the letters and the shapes.
struct GroupHeader {
  std::uint32_t length, words, styles, tag_width;
};

struct Style {
  std::int32_t score;
  std::uint8_t rating, status;
  std::uint16_t shape_size;
  std::uint32_t shape_start;
};

// A shape is a spelling with these in place of its letters, so that thousands of words share one. An empty shape is
// the word in capitals.
inline constexpr char kSmallLetter = 1, kCapitalLetter = 2, kSkippedLetter = 3;

template <typename T>
T load(const char* at) {
  T value;
  std::memcpy(&value, at, sizeof value);
  return value;
}

template <typename T>
void append(std::string& bytes, const T& value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

std::uint64_t checksum(std::string_view bytes);
std::string compress(std::string_view bytes);
/// Nothing if the bytes don't unpack to that size.
std::optional<std::string> decompress(std::string_view bytes, std::size_t size);

std::string write_info(const ListInfo& info);
/// Returns the name of the program that wrote it.
std::string read_info(std::string_view section, ListInfo& info);

/// Each of the alphabet's letters in lower case.
std::vector<std::string> small_letters(const Alphabet& alphabet, const Language& language);

}  // namespace gridwright::list_layout
