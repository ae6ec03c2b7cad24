#include "words/list_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "base/alphabet_limits.hpp"
#include "base/error.hpp"
#include "base/mapped_file.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "words/list_layout.hpp"

namespace gridwright {
namespace {

using namespace list_layout;

constexpr std::string_view kStatusNames[] = {"validated", "unvalidated", "excluded"};

std::atomic<bool> maps_files = true;

[[noreturn]] void damaged(std::string_view how) { throw Error(fmt::format("the word list is damaged: {}", how)); }

std::string_view take(std::string_view& bytes, std::uint64_t size) {
  if (size > bytes.size()) damaged("a part of it is cut short");
  const std::string_view taken = bytes.substr(0, size);
  bytes.remove_prefix(size);
  return taken;
}

template <typename T>
T take(std::string_view& bytes) {
  return load<T>(take(bytes, sizeof(T)).data());
}

/// The sections, which may now belong to a new owner. Bytes with no owner are our own, and are trusted.
std::string_view unpack(std::string_view bytes, std::shared_ptr<const void>& owner) {
  if (!is_list_file(bytes)) throw Error("this is not a Gridwright word list");
  const auto header = take<Header>(bytes);
  if (header.least_version > kVersion) {
    throw Error(fmt::format("this list needs a later Gridwright: it is in version {} of the format, and we read {}",
                            header.least_version, kVersion));
  }
  if (owner && checksum(bytes) != header.checksum) damaged("its checksum is wrong");
  if (header.unpacked_size == 0) return bytes;
  if (header.unpacked_size > kMaxFileBytes) {
    throw Error(fmt::format("the list unpacks to more than the limit of {} MB", kMaxFileBytes >> 20));
  }
  std::optional<std::string> unpacked = decompress(bytes, header.unpacked_size);
  if (!unpacked) damaged("it can't be unpacked");
  const auto kept = std::make_shared<const std::string>(std::move(*unpacked));
  owner = kept;
  return *kept;
}

const std::string& letter_text(const std::vector<std::string>& letters, LetterId id) {
  static const std::string unknown = to_utf8(kReplacementCharacter);
  return id < letters.size() ? letters[id] : unknown;
}

}  // namespace

Alphabet alphabet_of(const ListInfo& info) {
  Language language = info.language;
  for (const char32_t separator : code_points(info.separators)) {
    if (!is_space_or_punctuation(separator)) language.folds.push_back(to_utf8(separator) + "=");
  }
  Alphabet alphabet(language);
  require_letter_sets(alphabet);
  return alphabet;
}

std::string_view status_name(WordStatus status) { return kStatusNames[static_cast<int>(status)]; }

std::optional<WordStatus> parse_status(std::string_view name) {
  const auto* found = std::ranges::find(kStatusNames, ascii_lower(trim(name)));
  if (found == std::end(kStatusNames)) return std::nullopt;
  return static_cast<WordStatus>(found - kStatusNames);
}

std::optional<int> parse_rating(std::string_view name, const ListInfo& info) {
  name = trim(name);
  if (name.size() == 1 && name[0] >= '1' && name[0] < '1' + kRatings) return name[0] - '0';
  for (int rating = 1; rating <= kRatings; ++rating) {
    if (ascii_lower(info.rating_names[static_cast<std::size_t>(rating - 1)]) == ascii_lower(name)) return rating;
  }
  return std::nullopt;
}

bool is_list_file(std::string_view head) { return head.starts_with(kMagic); }

WordMarks WordGroup::style_marks(std::size_t style) const {
  const auto stored = load<Style>(styles_ + style * sizeof(Style));
  const bool known_status = stored.status < std::size(kStatusNames);
  return {std::clamp(stored.score, -kMaxScore, kMaxScore), std::clamp<int>(stored.rating, 1, kRatings),
          known_status ? static_cast<WordStatus>(stored.status) : WordStatus::Unvalidated};
}

std::pair<std::size_t, std::size_t> WordGroup::starting_with(WordView prefix) const {
  if (prefix.size() > length_) return {0, 0};
  if (prefix.empty()) return {0, count_};
  const auto first_at_least = [&](int order) {
    std::size_t low = 0, high = count_;
    while (low < high) {
      const std::size_t middle = (low + high) / 2;
      if (std::memcmp(letters(middle).data(), prefix.data(), prefix.size()) < order) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  };
  const std::size_t first = first_at_least(0);
  return {first, std::max(first, first_at_least(1))};
}

std::optional<std::size_t> WordGroup::find(WordView word) const {
  const auto [first, last] = starting_with(word);
  return first < last && word.size() == length_ ? std::optional(first) : std::nullopt;
}

struct ListFile::Contents {
  std::shared_ptr<const void> owner;
  std::string name, writer;
  bool compressed = false;
  ListInfo info;
  std::optional<Alphabet> alphabet;
  std::vector<std::string> capitals, smalls;
  std::array<WordGroup, kMaxWordLength + 1> groups;
};

WordGroup ListFile::read_group(std::string_view section) {
  const auto header = take<GroupHeader>(section);
  if (header.length < 1 || header.length > kMaxWordLength || header.styles == 0 || header.tag_width < 1 ||
      header.tag_width > 4) {
    damaged("a group of words has impossible sizes");
  }
  WordGroup group;
  group.length_ = header.length;
  group.count_ = header.words;
  group.style_count_ = header.styles;
  group.tag_width_ = header.tag_width;
  group.styles_ = take(section, group.style_count_ * sizeof(Style)).data();
  group.tags_ = reinterpret_cast<const std::uint8_t*>(take(section, group.count_ * group.tag_width_).data());
  group.letters_ = reinterpret_cast<const LetterId*>(take(section, group.count_ * group.length_).data());
  group.shapes_ = section;
  return group;
}

ListFile::ListFile(std::string_view bytes, std::shared_ptr<const void> owner, const std::string& name) try {
  const auto contents = std::make_shared<Contents>();
  contents->name = name;
  contents->compressed = bytes.size() >= sizeof(Header) && load<Header>(bytes.data()).unpacked_size != 0;
  for (std::string_view rest = unpack(bytes, owner); !rest.empty();) {
    const std::string_view tag = take(rest, kTagSize);
    const std::string_view section = take(rest, take<std::uint32_t>(rest));
    if (tag == kInfoSection) {
      contents->writer = read_info(section, contents->info);
    } else if (tag == kWordSection) {
      const WordGroup group = read_group(section);
      contents->groups[group.length()] = group;
    } else {
      contents->info.unknown_sections.emplace_back(tag, section);
    }
  }
  contents->owner = std::move(owner);
  const Alphabet& alphabet = contents->alphabet.emplace(alphabet_of(contents->info));
  for (int id = 0; id < alphabet.size(); ++id) contents->capitals.push_back(alphabet.letter(static_cast<LetterId>(id)));
  contents->smalls = small_letters(alphabet, contents->info.language);
  contents_ = contents;
} catch (const Error& error) {
  throw error.in_file(name);
}

ListFile::ListFile(Bytes bytes, const std::string& name) {
  const auto kept = std::make_shared<const Bytes>(std::move(bytes));
  *this = ListFile(*kept, kept, name);
}

void ListFile::stop_mapping() { maps_files = false; }

ListFile ListFile::open(const std::string& path) {
  if (!maps_files) return {read_file(path), display_name(path)};
  MappedFile file = map_file(path);
  return {file.bytes, std::move(file.owner), display_name(path)};
}

ListFile ListFile::embedded(std::string_view bytes, const std::string& name) { return {bytes, nullptr, name}; }

const std::string& ListFile::name() const { return contents_->name; }
const ListInfo& ListFile::info() const { return contents_->info; }
const Alphabet& ListFile::alphabet() const { return *contents_->alphabet; }
bool ListFile::is_compressed() const { return contents_->compressed; }
bool ListFile::is_embedded() const { return !contents_->owner; }
const std::string& ListFile::writer() const { return contents_->writer; }

std::size_t ListFile::size() const {
  std::size_t total = 0;
  for (const WordGroup& group : contents_->groups) total += group.size();
  return total;
}

const WordGroup& ListFile::group(std::size_t length) const {
  return contents_->groups[length <= kMaxWordLength ? length : 0];
}

std::string ListFile::answer(WordView letters) const {
  std::string text;
  for (const LetterId id : letters) text += letter_text(contents_->capitals, id);
  return text;
}

std::string ListFile::spelling(std::size_t length, std::size_t index) const {
  const WordGroup& words = group(length);
  const WordView letters = words.letters(index);
  const auto style = load<Style>(words.styles_ + words.style_of(index) * sizeof(Style));
  if (style.shape_size == 0 || style.shape_start > words.shapes_.size()) return answer(letters);
  std::string text;
  std::size_t next = 0;
  for (const char part : words.shapes_.substr(style.shape_start, style.shape_size)) {
    if (part == kSkippedLetter) {
      ++next;
    } else if (part != kSmallLetter && part != kCapitalLetter) {
      text += part;
    } else if (next < length) {
      text += letter_text(part == kSmallLetter ? contents_->smalls : contents_->capitals, letters[next++]);
    }
  }
  return text;
}

ListedWord ListFile::word(std::size_t length, std::size_t index) const {
  const WordGroup& words = group(length);
  return {answer(words.letters(index)), spelling(length, index), static_cast<int>(length), words.marks(index)};
}

std::optional<ListedWord> ListFile::find(std::string_view text) const {
  const Folded folded = alphabet().fold(text);
  const std::optional<std::size_t> index = group(folded.letters.size()).find(folded.letters);
  if (!index || !folded.outsider.empty()) return std::nullopt;
  return word(folded.letters.size(), *index);
}

}  // namespace gridwright
