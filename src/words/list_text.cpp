#include "words/list_text.hpp"

#include <fmt/core.h>

#include <map>

#include "base/delimited.hpp"
#include "base/encoding.hpp"
#include "base/interruption.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "words/scored_lines.hpp"
#include "words/text_words.hpp"

namespace gridwright {
namespace {

/// In a sorted dictionary a possessive comes soon after its word. "It's" and "let's" are words in their own right.
bool is_possessive(std::string_view word, std::string_view last_word) {
  if (!word.ends_with("'s") || word == "it's" || word == "let's" || word == "he's" || word == "she's") return false;
  return last_word.starts_with(word.substr(0, word.size() - 2));
}

/// Returns what is wrong, or nothing.
std::string read_marks(std::string_view line, const ListInfo& info, WordMarks& marks) {
  const std::vector<std::string> fields = split_row(line, ';');
  if (fields.size() > 2 && !fields[2].empty()) {
    const std::optional<int> rating = parse_rating(fields[2], info);
    if (!rating) return fmt::format("its rating is not from 1 to {}", kRatings);
    marks.rating = *rating;
  }
  if (fields.size() > 3 && !fields[3].empty()) {
    const std::optional<WordStatus> status = parse_status(fields[3]);
    if (!status) return "its status is not validated, unvalidated or excluded";
    marks.status = *status;
  }
  return {};
}

}  // namespace

std::string decode_list(Bytes bytes, const std::string& name, const TextOptions& options) try {
  return decode_text(std::move(bytes), options.encoding);
} catch (const Error& error) {
  throw error.in_file(name);
}

Diagnostics add_scored_text(ListBuilder& list, std::string_view text, const std::string& name,
                            const WordMarks& defaults, Possessives possessives) {
  const bool has_marks = text.starts_with(kMarksHeading);
  ScoredLines lines(text, name);
  std::size_t added = 0;
  int number = 0;
  std::int64_t total = 0;
  std::string last_word;
  for (const std::string_view line : split_lines(text)) {
    const std::optional<ScoredLine> read = lines.read(line, ++number);
    if (!read) continue;
    if (possessives == Possessives::Drop && !read->score && is_possessive(read->written, last_word)) continue;
    if (added > 2 && read->score == total && total > 100) {
      lines.skip(line, number, "its score is the total of those above it");
      continue;
    }
    total += read->score.value_or(0);
    last_word = read->written;
    WordMarks marks = defaults;
    marks.score = read->score.value_or(marks.score);
    std::string fault = has_marks ? read_marks(line, list.info(), marks) : "";
    if (fault.empty()) fault = list.add(read->written, marks);
    if (fault.empty()) {
      ++added;
    } else if (read->score || !list.alphabet().cells(read->written.substr(0, kMaxWordLength)).empty()) {
      lines.skip(line, number, fault, !list.alphabet().fold(read->written.substr(0, kMaxWordLength)).outsider.empty());
    }
  }
  return std::move(lines).finish(added);
}

void add_running_text(ListBuilder& list, std::string_view text, const WordMarks& marks, int min_count) {
  struct Seen {
    std::string spelling;
    int count = 0;
  };
  std::map<std::string, Seen> words;  // by lower case
  for (std::string_view word : words_of(text, Joiners::Keep)) {
    interruption_point();
    for (const std::string_view possessive : {"'s", "’s"}) {
      if (word.ends_with(possessive)) word.remove_suffix(possessive.size());
    }
    if (word.find_first_of("0123456789") != std::string_view::npos) continue;
    const std::string small = to_lower(word, list.info().language.tag);
    Seen& seen = words[small];
    if (seen.count++ == 0 || word == small) seen.spelling = word;
  }
  for (const auto& [small, seen] : words) {
    if (seen.count >= min_count && list.alphabet().cells(small).size() > 1) list.add(seen.spelling, marks);
  }
}

std::string to_scored_text(std::span<const ListedWord> words, const ListTextStyle& style) {
  std::string text = style.marks ? fmt::format("{}\n", kMarksHeading) : "";
  for (const ListedWord& word : words) {
    interruption_point();
    const std::string& written = style.grid_form ? word.answer : word.spelling;
    // Bare, these would be read back as a comment or as quoted.
    const bool quoted = written.starts_with('#') || written.starts_with('"');
    text += quoted ? '"' + replace_all(written, "\"", "\"\"") + '"' : written;
    if (style.scores || style.marks) text.append(";").append(std::to_string(word.marks.score));
    if (style.marks) text += fmt::format(";{};{}", word.marks.rating, status_name(word.marks.status));
    text += '\n';
  }
  return text;
}

}  // namespace gridwright
