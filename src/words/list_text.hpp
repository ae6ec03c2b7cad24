#pragma once

#include <span>
#include <string>
#include <string_view>

#include "words/list_builder.hpp"
#include "words/list_stack.hpp"

// Lists to and from text.
namespace gridwright {

/// A text list that starts with this line has a rating and a status after each score.
inline constexpr std::string_view kMarksHeading = "# word;score;rating;status";

/// A text file's bytes as UTF-8. Throws if they are not text.
std::string decode_list(Bytes bytes, const std::string& name, const TextOptions& options);

/// Spelling dictionaries list "cat's" beside "cats". Only lines with no score are ever dropped as possessives.
enum class Possessives { Keep, Drop };

/// Adds the lines of a scored or plain list, as read_scored_text reads them. What a line doesn't say comes from
/// `defaults`. Returns warnings, and throws if no line could be used.
Diagnostics add_scored_text(ListBuilder& list, std::string_view text, const std::string& name,
                            const WordMarks& defaults = {}, Possessives possessives = Possessives::Keep);

/// Adds the words of prose that occur at least `min_count` times. One that is ever seen in lower case is kept so.
void add_running_text(ListBuilder& list, std::string_view text, const WordMarks& marks, int min_count = 1);

struct ListTextStyle {
  /// ICECREAM instead of "ice cream", as most other programs need.
  bool grid_form = false;
  bool scores = true;
  /// Ratings and statuses too, under kMarksHeading.
  bool marks = false;
};

/// One line each, as WORD;SCORE.
std::string to_scored_text(std::span<const ListedWord> words, const ListTextStyle& style = {});

}  // namespace gridwright
