#include "words/list_layout.hpp"

#include <zstd.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <new>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "base/version.hpp"

namespace gridwright::list_layout {
namespace {

/// Calls `field` with the key and the place of each field but the rating names and the writer.
void visit_fields(auto& info, const auto& field) {
  field("title", info.title);
  field("author", info.author);
  field("notes", info.notes);
  field("language", info.language.tag);
  field("language-name", info.language.name);
  field("letter", info.language.letters);
  field("fold", info.language.folds);
  field("accented-letter", info.language.accented_letters);
  field("keep-accents", info.language.keep_accents);
  field("separators", info.separators);
  field("level", info.level);
  field("use-unvalidated", info.use_unvalidated);
  field("base", info.bases);
  for (std::size_t rating = 0; rating < kRatings; ++rating) {
    field("rating-" + std::to_string(rating + 1), info.rating_names[rating]);
  }
}

std::vector<std::string> values_of(const std::string& text) { return {text}; }
std::vector<std::string> values_of(const std::vector<std::string>& texts) { return texts; }
std::vector<std::string> values_of(int number) { return {std::to_string(number)}; }

void assign(std::string& field, std::string_view value) { field = value; }
void assign(std::vector<std::string>& field, std::string_view value) { field.emplace_back(value); }
void assign(bool& field, std::string_view value) { field = value == "1"; }
void assign(int& level, std::string_view value) {
  level = static_cast<int>(std::clamp<std::int64_t>(parse_integer(value).value_or(level), 1, kRatings));
}

}  // namespace

static_assert(XXH_VERSION_NUMBER >= 800, "XXH3's values are only fixed from xxHash 0.8 on");
std::uint64_t checksum(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

std::string compress(std::string_view bytes) {
  constexpr int kLevel = 9;
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), kLevel);
  if (ZSTD_isError(size)) throw std::bad_alloc();
  packed.resize(size);
  return packed;
}

std::optional<std::string> decompress(std::string_view bytes, std::size_t size) {
  // A frame that knows its size must agree, before that much is allocated.
  const unsigned long long stated = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
  if (stated != size && stated != ZSTD_CONTENTSIZE_UNKNOWN) return std::nullopt;
  std::string unpacked(size, '\0');
  if (ZSTD_decompress(unpacked.data(), size, bytes.data(), bytes.size()) != size) return std::nullopt;
  return unpacked;
}

std::string write_info(const ListInfo& info) {
  std::string section;
  const auto add = [&](std::string_view key, std::string value) {
    std::erase(value, '\0');
    section.append(key).append(1, '\0').append(value).append(1, '\0');
  };
  add("writer", "Gridwright " + std::string(program_version()));
  visit_fields(info, [&](std::string_view key, const auto& field) {
    for (const std::string& value : values_of(field)) add(key, value);
  });
  for (const auto& [key, value] : info.unknown_fields) add(key, value);
  return section;
}

std::string read_info(std::string_view section, ListInfo& info) {
  std::string writer;
  info.language = {};
  const std::vector<std::string_view> texts = split(section, '\0');
  for (std::size_t at = 0; at + 1 < texts.size(); at += 2) {
    bool known = texts[at] == "writer";
    if (known) writer = texts[at + 1];
    visit_fields(info, [&](std::string_view key, auto& field) {
      if (key != texts[at]) return;
      assign(field, texts[at + 1]);
      known = true;
    });
    if (!known) info.unknown_fields.emplace_back(texts[at], texts[at + 1]);
  }
  // What has no bearing on the letters is not stored.
  const Language* preset = find_language(info.language.tag);
  const Language& rest = preset ? *preset : english();
  info.language.direction = rest.direction;
  info.language.across = rest.across;
  info.language.down = rest.down;
  info.language.see = rest.see;
  return writer;
}

std::vector<std::string> small_letters(const Alphabet& alphabet, const Language& language) {
  std::vector<std::string> letters(static_cast<std::size_t>(alphabet.size()));
  for (std::size_t id = 0; id < letters.size(); ++id) {
    letters[id] = to_lower(alphabet.letter(static_cast<LetterId>(id)), language.tag);
  }
  return letters;
}

}  // namespace gridwright::list_layout
