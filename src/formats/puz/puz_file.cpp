#include "formats/puz/puz_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "base/strings.hpp"
#include "formats/support/text.hpp"

namespace gridwright::formats::puz {
namespace {

constexpr std::string_view kMagic("ACROSS&DOWN\0", 12);
constexpr std::size_t kHeaderSize = 0x34;

/// Where the header starts: two bytes before the magic, which junk such as mail headers may precede.
std::size_t header_offset(std::string_view bytes) {
  const std::size_t magic = bytes.substr(0, 4096).find(kMagic, 2);
  return magic == std::string_view::npos ? magic : magic - 2;
}

std::uint16_t checksum(std::string_view bytes, std::uint16_t sum = 0) {
  for (const unsigned char byte : bytes) sum = static_cast<std::uint16_t>(std::rotr(sum, 1) + byte);
  return sum;
}

Bytes two_bytes(std::size_t value) { return {static_cast<char>(value), static_cast<char>(value >> 8)}; }

std::uint16_t number_at(std::string_view bytes, std::size_t offset) {
  return static_cast<std::uint16_t>((bytes[offset] & 0xFF) | (bytes[offset + 1] & 0xFF) << 8);
}

Bytes summed_text(const File& file) {
  Bytes text;
  for (const Bytes* field : {&file.title, &file.author, &file.copyright}) {
    if (!field->empty()) text += *field + '\0';
  }
  for (const Bytes& clue : file.clues) text += clue;
  if (!file.notes.empty() && file.version >= "1.3") text += file.notes + '\0';
  return text;
}

Bytes header_of(const File& file) {
  const Bytes shape = Bytes{static_cast<char>(file.width), static_cast<char>(file.height)} +
                      two_bytes(file.clues.size()) + two_bytes(file.type) + two_bytes(file.state);
  const Bytes text = summed_text(file);
  const std::uint16_t sums[] = {checksum(shape), checksum(file.solution), checksum(file.guesses), checksum(text)};
  Bytes masked = "ICHEATED";
  for (std::size_t i = 0; i < 4; ++i) {
    masked[i] = static_cast<char>(masked[i] ^ sums[i]);
    masked[i + 4] = static_cast<char>(masked[i + 4] ^ sums[i] >> 8);
  }
  Bytes version = file.version;
  version.resize(4);
  return two_bytes(checksum(file.solution + file.guesses + text, sums[0])) + Bytes(kMagic) + two_bytes(sums[0]) +
         masked + version + two_bytes(0) + two_bytes(file.lock_checksum) + Bytes(12, '\0') + shape;
}

class Cursor {
 public:
  Cursor(std::string_view bytes, std::size_t start) : size_(bytes.size()), rest_(bytes.substr(start)) {}

  std::string_view rest() const { return rest_; }
  std::size_t offset() const { return size_ - rest_.size(); }

  std::string_view take(std::size_t count, std::string_view what) {
    if (count > rest_.size()) throw Error(fmt::format("the file is cut short at byte {}, in {}", size_, what));
    return std::exchange(rest_, rest_.substr(count)).substr(0, count);
  }

  Bytes take_string(std::string_view what) {
    const std::size_t length = std::min(rest_.find('\0'), rest_.size());
    return Bytes(take(length + 1, what).substr(0, length));
  }

 private:
  std::size_t size_;
  std::string_view rest_;
};

void read_sections(Cursor& cursor, File& file, Diagnostics& warnings) {
  const auto is_name_byte = [](char c) { return (c >= 'A' && c <= 'Z') || is_digit(c); };
  while (cursor.rest().find_first_not_of(std::string_view("\0\r\n \x1A", 5)) != std::string_view::npos) {
    if (!std::ranges::all_of(cursor.rest().substr(0, 4), is_name_byte)) {
      warnings.push_back({{}, fmt::format("the bytes from {} on are no part of the puzzle", cursor.offset())});
      return;
    }
    const std::string_view head = cursor.take(8, "an extra section");
    const std::string name(head.substr(0, 4));
    const std::string_view data = cursor.take(number_at(head, 4), fmt::format("the {} section", name));
    if (checksum(data) != number_at(head, 6)) {
      warnings.push_back({{}, fmt::format("the {} section's checksum is wrong", name)});
    }
    if (cursor.rest().starts_with('\0')) cursor.take(1, name);
    file.sections.push_back({name, Bytes(data)});
    if (file.sections.size() > 1000) throw Error("the file has over 1000 extra sections");
  }
}

/// Undoes one round of scrambling, in which `digit` was the rotation.
void unscramble(std::string& letters, std::string_view key, std::size_t digit) {
  const std::size_t half = letters.size() / 2;
  const std::string interleaved = letters;
  for (std::size_t i = 0; i < half; ++i) {
    letters[half + i] = interleaved[2 * i];
    letters[i] = interleaved[2 * i + 1];
  }
  if (digit < letters.size()) std::ranges::rotate(letters, letters.end() - static_cast<std::ptrdiff_t>(digit));
  for (std::size_t i = 0; i < letters.size(); ++i) {
    letters[i] = static_cast<char>('A' + (letters[i] - 'A' + 26 - (key[i % 4] - '0')) % 26);
  }
}

}  // namespace

bool has_header(std::string_view bytes) { return header_offset(bytes) != std::string_view::npos; }

File parse(std::string_view bytes, Diagnostics& warnings) {
  Cursor cursor(bytes, header_offset(bytes));
  const std::string_view header = cursor.take(kHeaderSize, "the header");
  const std::string_view version = header.substr(0x18, 4);
  File file{.version = std::string(version.substr(0, version.find('\0'))),
            .width = header[0x2C] & 0xFF,
            .height = header[0x2D] & 0xFF,
            .type = number_at(header, 0x30),
            .state = number_at(header, 0x32),
            .lock_checksum = number_at(header, 0x1E)};
  const auto cells = static_cast<std::size_t>(file.width) * static_cast<std::size_t>(file.height);
  file.solution = cursor.take(cells, "the solution");
  file.guesses = cursor.take(cells, "the solver's grid");
  file.title = cursor.take_string("the title");
  file.author = cursor.take_string("the author");
  file.copyright = cursor.take_string("the copyright");
  const int clues = number_at(header, 0x2E);
  for (int clue = 1; clue <= clues; ++clue)
    file.clues.push_back(cursor.take_string(fmt::format("clue {} of {}", clue, clues)));
  const bool sums_fit_without_notes = header_of(file).starts_with(header.substr(0, 0x18));
  // The oldest files end with their last clue.
  if (!cursor.rest().empty() || !sums_fit_without_notes) file.notes = cursor.take_string("the notes");
  if (!header_of(file).starts_with(header.substr(0, 0x18))) {
    warnings.push_back({{}, "the file's checksums are wrong, so it may be damaged"});
  }
  read_sections(cursor, file, warnings);
  return file;
}

Bytes serialise(const File& file) {
  Bytes bytes = header_of(file) + file.solution + file.guesses;
  for (const Bytes* field : {&file.title, &file.author, &file.copyright}) bytes += *field + '\0';
  for (const Bytes& clue : file.clues) bytes += clue + '\0';
  bytes += file.notes + '\0';
  for (const Section& section : file.sections) {
    bytes += section.name + two_bytes(section.data.size()) + two_bytes(checksum(section.data)) + section.data + '\0';
  }
  return bytes;
}

void unlock(File& file, std::string_view key) {
  if (key.size() != 4 || !std::ranges::all_of(key, is_digit)) {
    throw Error(fmt::format("the key of a locked .puz is four digits, not {}", in_quotes(key)));
  }
  std::vector<std::size_t> places;
  std::string letters;
  for (int col = 0; col < file.width; ++col) {
    for (int row = 0; row < file.height; ++row) {
      const auto place = static_cast<std::size_t>(row * file.width + col);
      if (is_block(file.solution[place])) continue;
      places.push_back(place);
      letters += file.solution[place];
    }
  }
  for (std::size_t round = 4; round-- > 0;) unscramble(letters, key, static_cast<std::size_t>(key[round] - '0'));
  if (checksum(letters) != file.lock_checksum) throw Error(fmt::format("the key {} does not unlock this puzzle", key));
  for (std::size_t i = 0; i < places.size(); ++i) file.solution[places[i]] = letters[i];
  file.state = file.lock_checksum = 0;
}

}  // namespace gridwright::formats::puz
