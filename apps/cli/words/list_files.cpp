#include "cli/words/list_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/delimited.hpp"
#include "base/strings.hpp"
#include "cli/sources.hpp"
#include "clues/list_links.hpp"
#include "words/list_text.hpp"

namespace gridwright::cli {
namespace {

bool read_switch(const Arguments& arguments, const std::string& option, bool otherwise) {
  const std::string value = ascii_lower(arguments.text(option).value_or(otherwise ? "yes" : "no"));
  if (value != "yes" && value != "no") throw Error(fmt::format("{} takes yes or no, not \"{}\"", option, value));
  return value == "yes";
}

struct Tally {
  std::size_t words = 0;
  std::array<std::size_t, kRatings> ratings{};
  std::array<std::size_t, 3> statuses{};
  std::map<int, std::size_t> lengths, scores;
};

Tally tally(const ListFile& list) {
  Tally counts{list.size()};
  for (std::size_t length = 1; length <= kMaxWordLength; ++length) {
    const WordGroup& group = list.group(length);
    if (group.size() > 0) counts.lengths[static_cast<int>(length)] = group.size();
    for (std::size_t index = 0; index < group.size(); ++index) {
      const WordMarks marks = group.marks(index);
      ++counts.ratings[static_cast<std::size_t>(marks.rating - 1)];
      ++counts.statuses[static_cast<std::size_t>(marks.status)];
      ++counts.scores[marks.score];
    }
  }
  return counts;
}

Report counts_report(const std::map<int, std::size_t>& counts) {
  Report::Object object;
  for (const auto& [key, count] : counts) object.emplace_back(std::to_string(key), count);
  return object;
}

}  // namespace

Options stack_options() {
  return Options{{"--words", "LIST", "A word list; later ones override earlier (default: the built-in list)", true}} +
         text_options();
}

ListStack read_stack(const Arguments& arguments) {
  return open_stack(arguments.all("--words"), read_text_options(arguments));
}

Options list_info_options() {
  return {{"--title", "TEXT", "The list's title"},
          {"--author", "TEXT", "Its author"},
          {"--notes", "TEXT", "Notes about it"},
          {"--over", "LIST", "A list that it lies over, lowest first: a file, builtin, or none", true},
          {"--rating-names", "A,B,C,D", "Its names for the four ratings, mildest first"},
          {"--level", "RATING", "The highest rating that may be used"},
          {"--use-unvalidated", "yes|no", "Whether words that are not validated may be used"},
          {"--separators", "CHARACTERS", "What parts words, besides spaces and punctuation"},
          {"--keep-accents", "yes|no", "Whether the language's accented letters are letters of their own"},
          {"--compress", "yes|no", "Whether to make the file smaller, and slower to open"}};
}

ListPacking read_packing(const Arguments& arguments, ListPacking otherwise) {
  const bool compress = read_switch(arguments, "--compress", otherwise == ListPacking::Compressed);
  return compress ? ListPacking::Compressed : ListPacking::Plain;
}

void apply_list_info(const Arguments& arguments, const std::string& path, ListInfo& info) {
  info.title = arguments.text("--title").value_or(info.title);
  info.author = arguments.text("--author").value_or(info.author);
  info.notes = arguments.text("--notes").value_or(info.notes);
  info.separators = arguments.text("--separators").value_or(info.separators);
  if (arguments.has("--language") || arguments.has("--alphabet")) info.language = read_text_options(arguments).language;
  info.language.keep_accents = read_switch(arguments, "--keep-accents", info.language.keep_accents);
  info.use_unvalidated = read_switch(arguments, "--use-unvalidated", info.use_unvalidated);
  if (const auto text = arguments.text("--rating-names")) {
    const std::vector<std::string_view> names = split(*text, ',');
    if (names.size() != kRatings) throw Error(fmt::format("--rating-names takes {} names, parted by commas", kRatings));
    std::ranges::transform(names, info.rating_names.begin(), collapse_space);
  }
  if (const auto level = arguments.text("--level")) info.level = read_rating("--level", *level, info);
  if (arguments.has("--over")) info.bases.clear();
  for (const std::string& base : arguments.all("--over")) {
    if (base != "none") info.bases.push_back(link_to_base(path, base));
  }
}

Options marks_options() {
  return {{"--score", "N", "The words' score (a new word has 50)"},
          {"--rating", "RATING", "Their rating: children, general, adult, offensive, or 1 to 4"},
          {"--status", "STATUS", "validated, unvalidated or excluded"}};
}

WordStatus read_status(const std::string& name) {
  if (const std::optional<WordStatus> status = parse_status(name)) return *status;
  throw Error(fmt::format("--status takes validated, unvalidated or excluded, not \"{}\"", name));
}

NamedMarks read_marks(const Arguments& arguments, const ListInfo& info) {
  NamedMarks marks;
  if (const auto score = arguments.integer("--score", -kMaxScore, kMaxScore)) marks.score = static_cast<int>(*score);
  if (const auto rating = arguments.text("--rating")) marks.rating = read_rating("--rating", *rating, info);
  if (const auto status = arguments.text("--status")) marks.status = read_status(*status);
  return marks;
}

std::string export_text(std::span<const ListedWord> words, const std::string& path, const Arguments& arguments) {
  const ListTextStyle style{arguments.has("--grid-form"), !arguments.has("--no-scores"), arguments.has("--marks")};
  if (style.marks && names_spreadsheet(path)) throw Error({path}, "--marks needs a .dict or .txt file");
  return words_as_text(words, path, style);
}

Report word_report(const ListedWord& word) {
  return Report::Object{{"answer", word.answer},       {"spelling", word.spelling},
                        {"length", word.length},       {"score", word.marks.score},
                        {"rating", word.marks.rating}, {"status", status_name(word.marks.status)}};
}

ExitStatus describe_list(const std::string& path, const Arguments& arguments) {
  Diagnostics warnings;
  const ListFile list = open_list(path, read_text_options(arguments), warnings);
  warn(warnings);
  const ListInfo& info = list.info();
  const Tally counts = tally(list);
  std::vector<std::string> letters, ratings, statuses;
  for (int id = 0; id < list.alphabet().size(); ++id)
    letters.push_back(list.alphabet().letter(static_cast<LetterId>(id)));
  Report::Array ratings_report;
  Report::Object statuses_report;
  for (std::size_t rating = 0; rating < kRatings; ++rating) {
    ratings.push_back(fmt::format("{} {}", counts.ratings[rating], info.rating_names[rating]));
    ratings_report.emplace_back(Report::Object{{"name", info.rating_names[rating]}, {"words", counts.ratings[rating]}});
  }
  for (std::size_t status = 0; status < counts.statuses.size(); ++status) {
    const std::string name(status_name(static_cast<WordStatus>(status)));
    if (counts.statuses[status] > 0) statuses.push_back(fmt::format("{} {}", counts.statuses[status], name));
    statuses_report.emplace_back(name, counts.statuses[status]);
  }
  if (arguments.has("--json")) {
    print_json(Report::Object{{"kind", "word list"},
                              {"title", info.title},
                              {"author", info.author},
                              {"notes", info.notes},
                              {"writer", list.writer()},
                              {"language", info.language.tag},
                              {"letters", Report::Array(letters.begin(), letters.end())},
                              {"separators", info.separators},
                              {"over", Report::Array(info.bases.begin(), info.bases.end())},
                              {"words", counts.words},
                              {"level", info.level},
                              {"use_unvalidated", info.use_unvalidated},
                              {"ratings", ratings_report},
                              {"statuses", statuses_report},
                              {"lengths", counts_report(counts.lengths)},
                              {"scores", counts_report(counts.scores)}});
    return ExitStatus::Done;
  }
  const auto range = [](const std::map<int, std::size_t>& all) {
    return all.empty() ? "" : fmt::format("{} to {}", all.begin()->first, all.rbegin()->first);
  };
  write_standard_output(
      info_line("Title", info.title) + info_line("Author", info.author) + info_line("Notes", info.notes) +
      info_line("Kind", "word list, " + info.language.name) + info_line("Writer", list.writer()) +
      info_line("Letters", join(letters, " ")) + info_line("Separators", info.separators) +
      info_line("Lies over", join(info.bases, ", ")) + info_line("Words", std::to_string(counts.words)) +
      info_line("Lengths", range(counts.lengths)) + info_line("Scores", range(counts.scores)) +
      info_line("Ratings", join(ratings, ", ")) +
      info_line("Level", info.rating_names[static_cast<std::size_t>(info.level - 1)]) +
      info_line("Statuses", join(statuses, ", ") + (info.use_unvalidated ? "; unvalidated words are used" : "")));
  return ExitStatus::Done;
}

}  // namespace gridwright::cli
