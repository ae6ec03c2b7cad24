#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"

// The byte layout of an Across Lite file. Text here is still in the file's own encoding.
namespace gridwright::formats::puz {

inline constexpr std::uint16_t kNormal = 0x0001, kDiagramless = 0x0401;
inline constexpr std::uint16_t kNoSolution = 2, kLocked = 4;

struct Section {
  std::string name;
  Bytes data;
};

struct File {
  std::string version;
  int width = 0, height = 0;
  std::uint16_t type = kNormal, state = 0;
  std::uint16_t lock_checksum = 0;  // of the true solution
  Bytes solution, guesses;          // a byte a cell
  Bytes title, author, copyright, notes;
  std::vector<Bytes> clues;
  std::vector<Section> sections;
};

constexpr bool is_block(char cell) { return cell == '.' || cell == ':'; }

bool has_header(std::string_view bytes);
/// Wrong checksums are only warned of, since usable files have them.
File parse(std::string_view bytes, Diagnostics& warnings);
Bytes serialise(const File& file);

/// Unscrambles a locked file's solution. Throws unless `key` is four digits that fit its checksum.
void unlock(File& file, std::string_view key);

}  // namespace gridwright::formats::puz
