#include "words/list_builder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "base/error.hpp"
#include "base/interruption.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "words/list_layout.hpp"
#include "words/scored_lines.hpp"

namespace gridwright {
namespace {

using namespace list_layout;

void add_section(std::string& body, std::string_view tag, std::string_view section) {
  body.append(tag);
  append(body, static_cast<std::uint32_t>(section.size()));
  body.append(section);
}

}  // namespace

ListBuilder::ListBuilder(ListInfo info)
    : info_(std::move(info)),
      alphabet_(alphabet_of(info_)),
      small_letters_(small_letters(alphabet_, info_.language)),
      groups_(kMaxWordLength + 1) {}

std::size_t ListBuilder::size() const {
  std::size_t total = 0;
  for (const Group& group : groups_) total += group.styles.size();
  return total;
}

bool ListBuilder::fold_quickly(std::string_view written) {
  letters_.clear();
  for (const char byte : written) {
    const std::uint8_t letter = alphabet_.byte_table()[static_cast<unsigned char>(byte)];
    if (letter == Alphabet::kNeedsFold) return false;
    if (letter != Alphabet::kNoCell) letters_.push_back(letter);
  }
  return true;
}

bool ListBuilder::admit_digits() {
  std::vector<std::string> missing;
  for (char digit = '0'; digit <= '9'; ++digit) {
    if (!alphabet_.fold({&digit, 1}).outsider.empty()) missing.emplace_back(1, digit);
  }
  if (static_cast<std::size_t>(alphabet_.size()) + missing.size() > kMaxLetters) return false;
  // They must come last, so that the other letters keep their ids.
  Language& language = info_.language;
  std::vector<std::string>& last = language.keep_accents ? language.accented_letters : language.letters;
  last.insert(last.end(), missing.begin(), missing.end());
  alphabet_ = alphabet_of(info_);
  small_letters_ = small_letters(alphabet_, language);
  return true;
}

// Whatever it makes of the letters, the shape gives the spelling back exactly.
void ListBuilder::find_shape(std::string_view written) {
  shape_.clear();
  std::size_t next = 0;
  while (!written.empty()) {
    if (next < letters_.size()) {
      const std::string& capital = alphabet_.letter(letters_[next]);
      const std::string& small = small_letters_[letters_[next]];
      if (const bool is_capital = written.starts_with(capital); is_capital || written.starts_with(small)) {
        shape_ += is_capital ? kCapitalLetter : kSmallLetter;
        written.remove_prefix(is_capital ? capital.size() : small.size());
        ++next;
        continue;
      }
    }
    const char32_t character = take_code_point(written);
    // A spelling must fit in a field of a text list, and print harmlessly.
    const std::string text = character < ' ' || character == 0x7F ? " " : character == ';' ? "," : to_utf8(character);
    const std::size_t skipped = character < 0x80 ? 0 : alphabet_.fold(text).letters.size();
    shape_.append(text).append(skipped, kSkippedLetter);
    next += skipped;
  }
  if (shape_.size() == letters_.size() && shape_.find_first_not_of(kCapitalLetter) == std::string::npos) shape_.clear();
}

std::string ListBuilder::add(std::string_view written, const WordMarks& marks) {
  interruption_point();
  if (written.size() > kMaxSpellingBytes) return too_long_cause();
  if (!fold_quickly(written)) {
    Folded folded = alphabet_.fold(written);
    if (!folded.outsider.empty() && is_digit(folded.outsider[0]) && admit_digits()) folded = alphabet_.fold(written);
    if (!folded.outsider.empty()) return outsider_cause(folded.outsider, alphabet_);
    letters_ = std::move(folded.letters);
  }
  const std::size_t length = letters_.size();
  if (length == 0) return "it has no word";
  if (length > kMaxWordLength) return too_long_cause();
  is_ascii(written) ? find_shape(written) : find_shape(to_nfc(written));

  Group& group = groups_[length];
  key_ = shape_;
  append(key_, marks.score);
  key_ += static_cast<char>(marks.rating * 4 + static_cast<int>(marks.status));
  const auto [style, is_new] = group.style_ids.try_emplace(key_, group.marks_and_shapes.size());
  if (is_new) group.marks_and_shapes.emplace_back(marks, shape_);
  if (!group.styles.empty() && std::memcmp(&group.letters[group.letters.size() - length], letters_.data(), length) >= 0)
    group.sorted = false;
  group.letters.insert(group.letters.end(), letters_.begin(), letters_.end());
  group.styles.push_back(style->second);
  return {};
}

std::size_t ListBuilder::drop_repeats(Group& group, std::size_t length, Repeats keep) {
  if (group.sorted) return 0;
  const auto compare = [&](std::size_t a, std::size_t b) {
    return std::memcmp(&group.letters[a * length], &group.letters[b * length], length);
  };
  const auto score = [&](std::size_t word) { return group.marks_and_shapes[group.styles[word]].first.score; };
  std::vector<std::uint32_t> order(group.styles.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) {
    interruption_point();
    return compare(a, b) < 0;
  });

  Letters letters;
  std::vector<std::uint32_t> styles;
  std::size_t conflicts = 0;
  for (std::size_t at = 0; at < order.size();) {
    std::size_t best = order[at];
    for (++at; at < order.size() && compare(best, order[at]) == 0; ++at) {
      const int gain = score(order[at]) - score(best);
      conflicts += gain != 0;
      if (keep == Repeats::Last || (keep == Repeats::Highest && gain > 0) || (keep == Repeats::Lowest && gain < 0)) {
        best = order[at];
      }
    }
    const LetterId* start = &group.letters[best * length];
    letters.insert(letters.end(), start, start + length);
    styles.push_back(group.styles[best]);
  }
  group.letters = std::move(letters);
  group.styles = std::move(styles);
  group.sorted = true;
  return conflicts;
}

std::size_t ListBuilder::drop_repeats(Repeats keep) {
  std::size_t conflicts = 0;
  for (std::size_t length = 1; length < groups_.size(); ++length) {
    conflicts += drop_repeats(groups_[length], length, keep);
  }
  return conflicts;
}

std::string ListBuilder::write_group(const Group& group, std::size_t length) {
  interruption_point();
  // Styles are numbered as the sorted words first use them, so that the same words always give the same bytes.
  std::vector<std::optional<std::uint32_t>> numbers(group.marks_and_shapes.size());
  std::unordered_map<std::string_view, std::uint32_t> shape_starts;
  std::string styles, shapes;
  std::uint32_t used = 0;
  for (const std::uint32_t style : group.styles) {
    if (numbers[style]) continue;
    numbers[style] = used++;
    const auto& [marks, shape] = group.marks_and_shapes[style];
    const auto [start, is_new] = shape_starts.try_emplace(shape, shapes.size());
    if (is_new) shapes += shape;
    append(styles, Style{marks.score, static_cast<std::uint8_t>(marks.rating), static_cast<std::uint8_t>(marks.status),
                         static_cast<std::uint16_t>(shape.size()), start->second});
  }
  const std::uint32_t tag_width = used <= 1U << 8 ? 1 : used <= 1U << 16 ? 2 : 4;
  std::string section;
  append(section, GroupHeader{static_cast<std::uint32_t>(length), static_cast<std::uint32_t>(group.styles.size()), used,
                              tag_width});
  section += styles;
  for (const std::uint32_t style : group.styles) {
    section.append(reinterpret_cast<const char*>(&*numbers[style]), tag_width);
  }
  section.append(reinterpret_cast<const char*>(group.letters.data()), group.letters.size());
  return section + shapes;
}

Bytes ListBuilder::bytes(ListPacking packing) {
  drop_repeats(Repeats::First);
  std::string body;
  add_section(body, kInfoSection, write_info(info_));
  for (std::size_t length = 1; length < groups_.size(); ++length) {
    if (!groups_[length].styles.empty()) add_section(body, kWordSection, write_group(groups_[length], length));
  }
  for (const auto& [tag, section] : info_.unknown_sections) add_section(body, tag, section);
  if (sizeof(Header) + body.size() > kMaxFileBytes) {
    throw Error(fmt::format("the list would be larger than the limit of {} MB", kMaxFileBytes >> 20));
  }

  Header header{.version = kVersion, .least_version = kLeastVersion};
  kMagic.copy(header.magic, kMagic.size());
  if (packing == ListPacking::Compressed) {
    header.unpacked_size = body.size();
    body = compress(body);
  }
  header.checksum = checksum(body);
  Bytes file;
  append(file, header);
  return file + body;
}

}  // namespace gridwright
