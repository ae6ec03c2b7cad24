#include "cli/fill/job.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/process.hpp"
#include "base/strings.hpp"
#include "cli/input.hpp"
#include "cli/lists.hpp"
#include "fill/engine/problem.hpp"
#include "fill/grid_problem.hpp"
#include "fill/preferences.hpp"
#include "model/names.hpp"
#include "model/settings/setting.hpp"

namespace gridwright::cli {
namespace {

/// Each value of the option, parted at its first =.
std::vector<std::pair<std::string, std::string>> pairs(const Arguments& arguments, const std::string& option,
                                                       std::string_view example) {
  std::vector<std::pair<std::string, std::string>> found;
  for (const std::string& text : arguments.all(option)) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos)
      throw Error(fmt::format("{} takes a value like {}, not \"{}\"", option, example, text));
    found.emplace_back(text.substr(0, equals), text.substr(equals + 1));
  }
  return found;
}

LetterSet parse_letters(std::string_view text, const Alphabet& alphabet) {
  const bool excluded = text.starts_with('^');
  LetterSet letters = 0;
  for (const std::string& letter : split_letters(text.substr(excluded))) {
    const Folded folded = alphabet.fold(letter);
    if (!folded.outsider.empty() || folded.letters.size() != 1) {
      throw Error(fmt::format("--allow: \"{}\" is not a letter of the {} alphabet", letter, alphabet.name()));
    }
    letters |= fill::only(folded.letters[0]);
  }
  if (letters == 0) throw Error("--allow needs some letters after its =");
  return excluded ? alphabet.all() & ~letters : letters;
}

}  // namespace

Options job_options() {
  const Options own{
      {"--words", "LIST", "A word list or a clue pool; later ones override earlier (default: the built-in list)", true},
      {"--min-score", "N", "Use no word that scores less (default 30; an unscored word has 50)"},
      {"--max-shared", "N", "Let no two entries share a longer run of letters (default 5; 0 for any)"},
      {"--ban", "WORDS", "Keep these words out; parted by commas", true},
      {"--ban-list", "LIST", "Keep this list's words out", true},
      {"--prefer", "LIST", "Pack in as many of these theme words as will go", true},
      {"--area", "AREA", "Fill only R1C1:R5C5, R3C5 or 17A, and keep the rest fillable", true},
      {"--allow", "AREA=LETTERS", "Confine squares to some letters: R1C1=AEIOU, or 1A=^S for any but S", true},
      {"--entry-words", "ENTRY=LIST", "Give an entry a list of its own: 17A=themes.txt", true},
      {"--entry-min-score", "ENTRY=N", "Give an entry a minimum score of its own: 1A=60", true},
      {"--learn-biases", "FILE", "Favour letters as often as this text uses them"},
      {"--average-biases", "", "Average those with the puzzle's present biases instead of replacing them"},
      {"--timeout", "SECONDS", "Give up after this long"},
      {"--seed", "N", "Another number gives another fill (default 1)"},
      threads_option(),
      {"--cluable", "", "Use only words that `clues apply` will find a clue or a draft for"},
  };
  return own + finder_options() + policy_options();
}

Job::Job(const Arguments& arguments)
    : name_(display_name(*arguments.text("GRID"))), encoding_(arguments.text("--encoding").value_or("")) {
  prepare_heap();
  if (const auto timeout = arguments.seconds("--timeout")) request_.limits.deadline = fill::Clock::now() + *timeout;
  request_.seed = static_cast<std::uint64_t>(arguments.integer("--seed", INT64_MIN, INT64_MAX).value_or(1));
  request_.threads = thread_count(arguments);

  Loaded loaded = load_input(*arguments.text("GRID"), arguments);
  warn(loaded.warnings);
  document_ = std::move(loaded.document);
  if (is_distributable(document_)) throw Error({name_}, "this puzzle is locked; unlock it to fill it");
  try {
    fill::require_fillable_kind(puzzle());
  } catch (const Error& error) {
    throw error.in_file(name_);
  }
  read_settings(arguments);
  read_rules(arguments);
  read_lists(arguments);
}

void Job::warn_of(Diagnostics warnings) const {
  for (Diagnostic& warning : warnings) warning.location.file = name_;
  warn(warnings);
}

void Job::read_settings(const Arguments& arguments) {
  FillSettings& settings = document_.settings.fill;
  settings.min_score =
      static_cast<int>(arguments.integer("--min-score", -kMaxScore, kMaxScore).value_or(settings.min_score));
  settings.max_shared =
      static_cast<int>(arguments.integer("--max-shared", 0, kMaxWordLength).value_or(settings.max_shared));
  settings.pangram |= arguments.has("--pangram");
  settings.watch |= arguments.has("--watch");
  for (const std::string& words : arguments.all("--ban")) apply_assignment(document_, "fill.banned+=" + words);
  if (const auto path = arguments.text("--learn-biases")) {
    const std::string text = read_text_file(*path, encoding_);
    try {
      learn_letter_biases(settings, text, Alphabet(puzzle().language), arguments.has("--average-biases"));
    } catch (const Error& error) {
      throw error.in_file(display_name(*path));
    }
  }
  request_.settings = settings;
}

const WordList* Job::load(const std::vector<std::string>& paths, const Arguments& arguments) {
  if (paths.empty()) return nullptr;
  return &lists_.emplace_back(load_fill_words(paths, {puzzle().language, encoding_}, arguments));
}

void Job::read_lists(const Arguments& arguments) {
  std::vector<std::string> paths = arguments.all("--words");
  if (paths.empty()) paths = lists_for(document_);
  if (paths.empty() && !is_builtin_language(puzzle().language)) {
    throw Error({name_}, fmt::format("the built-in list is English and the puzzle is {}; give a list with --words",
                                     puzzle().language.name));
  }
  if (paths.empty()) paths.emplace_back(kBuiltinName);
  request_.words = load(paths, arguments);
  request_.preferred = load(arguments.all("--prefer"), {});
  if (arguments.has("--ban-list")) {
    // A ban holds whatever the word's rating.
    Arguments any_word;
    any_word.add("--level", {std::to_string(kRatings)});
    any_word.add("--unvalidated", {});
    request_.banned = load(arguments.all("--ban-list"), any_word);
  }
  if (arguments.has("--cluable")) {
    request_.words = &lists_.emplace_back(make_finder(arguments, document_).cluable(*request_.words));
    return;
  }
  for (const Option& option : finder_options()) {
    if (arguments.has(option.names)) throw Error(option.names + " only has a bearing on --cluable");
  }
}

void Job::read_rules(const Arguments& arguments) {
  for (const std::string& area : arguments.all("--area")) {
    for (const Pos pos : parse_area(puzzle(), area)) request_.area.insert(pos);
  }
  for (const auto& [area, text] : pairs(arguments, "--allow", "R1C1=AEIOU")) {
    const LetterSet letters = parse_letters(text, Alphabet(puzzle().language));
    for (const Pos pos : parse_area(puzzle(), area))
      request_.allowed.try_emplace(pos, letters).first->second &= letters;
  }
  for (const auto& [entry, path] : pairs(arguments, "--entry-words", "17A=themes.txt")) {
    request_.entry_rules[parse_entry(puzzle(), entry).id].words = load({path}, {});
  }
  for (const auto& [entry, text] : pairs(arguments, "--entry-min-score", "1A=60")) {
    const std::optional<std::int64_t> score = parse_integer(text);
    if (!score || *score < -kMaxScore || *score > kMaxScore)
      throw Error(fmt::format("--entry-min-score: \"{}\" is not a score", text));
    request_.entry_rules[parse_entry(puzzle(), entry).id].min_score = static_cast<int>(*score);
  }
}

}  // namespace gridwright::cli
