#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "words/list_file.hpp"

namespace gridwright {

/// Which of several copies of a word stands.
enum class Repeats { First, Last, Highest, Lowest };
enum class ListPacking { Plain, Compressed };

/// Gathers words, and writes them as a list file.
class ListBuilder {
 public:
  /// Throws if the alphabet is unusable.
  explicit ListBuilder(ListInfo info);

  const ListInfo& info() const { return info_; }
  const Alphabet& alphabet() const { return alphabet_; }
  /// Repeats included, until drop_repeats.
  std::size_t size() const;

  /// Returns why the word can't be listed, or nothing. The first word with a digit adds 0 to 9 to the alphabet.
  std::string add(std::string_view written, const WordMarks& marks);
  /// Sorts the words, and keeps one of each. Returns how many of those dropped had another score.
  std::size_t drop_repeats(Repeats keep);
  /// Keeps the first of any repeats. Throws if the file would be too large to open.
  Bytes bytes(ListPacking packing = ListPacking::Plain);

 private:
  struct Group {
    Letters letters;
    std::vector<std::uint32_t> styles;  // of each word
    std::vector<std::pair<WordMarks, std::string>> marks_and_shapes;
    std::unordered_map<std::string, std::uint32_t> style_ids;
    bool sorted = true;  // and free of repeats
  };

  bool fold_quickly(std::string_view written);
  bool admit_digits();
  void find_shape(std::string_view written);
  static std::size_t drop_repeats(Group& group, std::size_t length, Repeats keep);
  static std::string write_group(const Group& group, std::size_t length);

  ListInfo info_;
  Alphabet alphabet_;
  std::vector<std::string> small_letters_;
  std::vector<Group> groups_;
  // Of the word being added.
  Letters letters_;
  std::string shape_, key_;
};

}  // namespace gridwright
