#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "words/word_list.hpp"

// Gridwright's own list file (.gwl), which is used where it lies, with no parsing. docs/word-lists.md has its layout.
namespace gridwright {

enum class WordStatus : std::uint8_t { Validated, Unvalidated, Excluded };

/// Ratings run from 1, the mildest, to 4. These are what they mean unless a list names its own.
inline constexpr int kChildrenRating = 1, kGeneralRating = 2, kAdultRating = 3, kOffensiveRating = 4;
inline constexpr int kRatings = 4;

/// What a list knows of a word, besides its spelling.
struct WordMarks {
  int score = kDefaultScore;
  int rating = kGeneralRating;
  WordStatus status = WordStatus::Validated;
  auto operator<=>(const WordMarks&) const = default;
};

struct ListInfo {
  std::string title, author, notes;
  /// Its letters are the list's own, and may go beyond those of the preset.
  Language language = english();
  /// Characters that part words and take no cell, besides spaces and punctuation.
  std::string separators;
  std::array<std::string, kRatings> rating_names{"children", "general", "adult", "offensive"};
  /// Words rated above this are not used.
  int level = kAdultRating;
  bool use_unvalidated = false;
  /// The lists that this one lies over, lowest first: paths from its own folder, or kBuiltinName.
  std::vector<std::string> bases;
  /// Fields and sections from a later version, kept to be written back.
  std::vector<std::pair<std::string, std::string>> unknown_fields, unknown_sections;
  bool operator==(const ListInfo&) const = default;
};

/// The list's alphabet, with its separators folded away.
Alphabet alphabet_of(const ListInfo& info);

/// "validated", "unvalidated" or "excluded".
std::string_view status_name(WordStatus status);
std::optional<WordStatus> parse_status(std::string_view name);
/// A number from 1 to 4, or one of the list's names for them.
std::optional<int> parse_rating(std::string_view name, const ListInfo& info);

/// A word, apart from any list.
struct ListedWord {
  std::string answer;    // in grid form: "ICECREAM"
  std::string spelling;  // as written: "ice cream"
  int length = 0;        // in cells
  WordMarks marks;
  bool operator==(const ListedWord&) const = default;
};

/// The words of one length, in the order of their letters. It points into its ListFile.
class WordGroup {
 public:
  std::size_t size() const { return count_; }
  std::size_t length() const { return length_; }
  WordView letters(std::size_t index) const { return {letters_ + index * length_, length_}; }
  /// Every word, end to end.
  WordView all_letters() const { return {letters_, count_ * length_}; }

  /// Words that have the same marks and the same shape of spelling share a style.
  std::size_t style_count() const { return style_count_; }
  /// Less than style_count, whatever the file holds.
  std::size_t style_of(std::size_t index) const {
    const std::uint8_t* at = tags_ + index * tag_width_;
    std::size_t style = at[0];
    for (std::size_t byte = 1; byte < tag_width_; ++byte) style |= std::size_t{at[byte]} << (8 * byte);
    return style < style_count_ ? style : 0;
  }
  WordMarks style_marks(std::size_t style) const;
  WordMarks marks(std::size_t index) const { return style_marks(style_of(index)); }

  /// The range of the words that start with these letters.
  std::pair<std::size_t, std::size_t> starting_with(WordView prefix) const;
  std::optional<std::size_t> find(WordView word) const;

 private:
  friend class ListFile;
  std::size_t length_ = 0, count_ = 0, style_count_ = 0, tag_width_ = 1;
  const LetterId* letters_ = nullptr;
  const std::uint8_t* tags_ = nullptr;
  const char* styles_ = nullptr;
  std::string_view shapes_;
};

/// An open list. Copies are cheap, and share the bytes.
class ListFile {
 public:
  /// Throws if the bytes are damaged or need a later version. `name` is for messages.
  ListFile(Bytes bytes, const std::string& name);
  static ListFile open(const std::string& path);
  /// From now on, `open` copies a file instead of mapping it. A program that runs for hours needs that, since a file
  /// that someone overwrites in place would change under it.
  static void stop_mapping();
  /// For bytes carried inside the program, which are neither copied nor summed.
  static ListFile embedded(std::string_view bytes, const std::string& name);

  const std::string& name() const;
  const ListInfo& info() const;
  const Alphabet& alphabet() const;
  /// The program that wrote it, with its version.
  const std::string& writer() const;
  bool is_compressed() const;
  /// Whether it is one of the lists that the program carries.
  bool is_embedded() const;
  std::size_t size() const;
  /// Empty for a length that no word has.
  const WordGroup& group(std::size_t length) const;

  std::string answer(WordView letters) const;
  std::string spelling(std::size_t length, std::size_t index) const;
  ListedWord word(std::size_t length, std::size_t index) const;
  /// `text` may be written in any case, with spaces and accents.
  std::optional<ListedWord> find(std::string_view text) const;

 private:
  struct Contents;
  ListFile(std::string_view bytes, std::shared_ptr<const void> owner, const std::string& name);
  static WordGroup read_group(std::string_view section);

  std::shared_ptr<const Contents> contents_;
};

/// Whether a file that starts with these bytes is a list file.
bool is_list_file(std::string_view head);

}  // namespace gridwright
