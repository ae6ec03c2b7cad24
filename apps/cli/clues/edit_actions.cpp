#include <fmt/core.h>

#include <filesystem>

#include "base/strings.hpp"
#include "cli/clues/pool_reports.hpp"
#include "cli/lists.hpp"
#include "cli/sources.hpp"
#include "clues/clue_text.hpp"
#include "clues/puzzle_clues.hpp"
#include "clues/starter.hpp"
#include "clues/transfer.hpp"

namespace gridwright::cli {
namespace {

namespace fs = std::filesystem;

enum class IfMissing { Fail, Create };

/// Opens the pool named POOL for changes.
Pool open_own_pool(const Arguments& arguments, IfMissing if_missing) {
  const std::string path = *arguments.text("POOL");
  if (path == kStarterName || path == "-") {
    throw Error({path},
                "only a pool's file can be changed; `gridwright clues merge mine.gwc starter` copies the starter pool");
  }
  const Language language = read_text_options(arguments).language;
  Pool pool = if_missing == IfMissing::Fail ? Pool::open(path) : Pool::open_or_create(path, {.language = language.tag});
  if (arguments.has("--language") && find_language(pool.info().language) != find_language(language.tag)) {
    throw Error({path},
                fmt::format("this pool is {}; keep {} clues in another", pool.alphabet().name(), language.name));
  }
  return pool;
}

std::int64_t read_id(const std::string& text) {
  if (const std::optional<std::int64_t> id = parse_integer(text)) return *id;
  throw Error(fmt::format("\"{}\" is not a clue's number; `gridwright clues find` shows them", text));
}

std::vector<std::string> read_categories(const Arguments& arguments) {
  return split_categories(join(arguments.all("--category"), ","));
}

Options field_options() {
  return {{"--category", "NAME", "Its category", true},
          {"--alternative", "TEXT", "Another clue for the same answer, easier or harder"},
          {"--hint", "TEXT", "A hint"},
          {"--explanation", "TEXT", "How it works"},
          {"--enumeration", "LENGTHS", "Such as 3,3, where the answer's spelling doesn't say"},
          {"--date", "DATE", "Record a use on this day: YYYY-MM-DD, or today"},
          {"--source", "TEXT", "Record a use in this puzzle or publication"}};
}

void apply_fields(const Arguments& arguments, const Alphabet& alphabet, PoolClue& clue) {
  if (arguments.has("--category")) clue.categories = read_categories(arguments);
  clue.alternative = arguments.text("--alternative").value_or(clue.alternative);
  clue.hint = arguments.text("--hint").value_or(clue.hint);
  clue.explanation = arguments.text("--explanation").value_or(clue.explanation);
  clue.enumeration = arguments.text("--enumeration").value_or(clue.enumeration);
  const ClueUse use{read_date(arguments).value_or(""), arguments.text("--source").value_or("")};
  if (use != ClueUse{}) clue.uses.push_back(use);
  take_enumeration(clue, alphabet);
  const std::optional<Enumeration> enumeration =
      parse_enumeration(trailing_enumeration(clue.text).value_or(clue.enumeration));
  if (enumeration && enumeration->total() != std::ssize(alphabet.squares(clue.answer))) {
    warn({{{}, fmt::format("the enumeration does not add up to the length of {}", clue.answer)}});
  }
}

ExitStatus add_clue(const Arguments& arguments) {
  Pool pool = open_own_pool(arguments, IfMissing::Create);
  PoolClue clue{.answer = *arguments.text("ANSWER"), .text = *arguments.text("CLUE")};
  apply_fields(arguments, pool.alphabet(), clue);
  const Pool::Added added = pool.add(clue);
  if (!added.is_new) tell_done(pool.name(), "it had this clue already");
  write_standard_output(fmt::format("{}\n", added.id));
  return ExitStatus::Done;
}

ExitStatus edit_clue(const Arguments& arguments) {
  Pool pool = open_own_pool(arguments, IfMissing::Fail);
  const std::int64_t id = read_id(*arguments.text("ID"));
  pool.change([&] {
    PoolClue clue = pool.get(id);
    if (arguments.has("--answer")) {
      clue.enumeration.clear();
      clue.parts.clear();
    }
    clue.answer = arguments.text("--answer").value_or(clue.answer);
    clue.text = arguments.text("--clue").value_or(clue.text);
    if (arguments.has("--forget-uses")) clue.uses.clear();
    apply_fields(arguments, pool.alphabet(), clue);
    pool.update(clue);
  });
  write_standard_output(clue_line(pool.get(id)));
  return ExitStatus::Done;
}

ExitStatus delete_clues(const Arguments& arguments) {
  Pool pool = open_own_pool(arguments, IfMissing::Fail);
  // What is deleted is printed, so that a slip can be put right.
  std::string deleted;
  pool.change([&] {
    for (const std::string& id : arguments.all("ID")) {
      deleted += clue_line(pool.get(read_id(id)));
      pool.remove(read_id(id));
    }
  });
  write_standard_output(deleted);
  return ExitStatus::Done;
}

ExitStatus set_info(const Arguments& arguments) {
  Pool pool = open_own_pool(arguments, IfMissing::Create);
  pool.change([&] {
    const PoolInfo info = pool.info();
    pool.set_info({arguments.text("--title").value_or(info.title), arguments.text("--author").value_or(info.author),
                   arguments.text("--notes").value_or(info.notes)});
  });
  return ExitStatus::Done;
}

ClueImportOptions read_import_options(const Arguments& arguments) {
  ClueImportOptions options{.categories = read_categories(arguments),
                            .date = read_date(arguments),
                            .source = arguments.text("--source"),
                            .reading = reading_options(arguments),
                            .warn = [](const Diagnostics& found) { warn(found); }};
  options.table.columns = split_categories(arguments.text("--columns").value_or(""));
  if (const auto order = arguments.text("--dates")) {
    if (*order != "dmy" && *order != "mdy") throw Error(fmt::format("--dates takes dmy or mdy, not \"{}\"", *order));
    options.table.dates = *order == "dmy" ? DateOrder::DayFirst : DateOrder::MonthFirst;
  }
  return options;
}

ExitStatus import_sources(const Arguments& arguments) {
  const std::vector<Source> sources = list_sources(arguments.all("SOURCE"));
  // A mistyped name should not leave an empty pool behind.
  for (const Source& source : sources) {
    std::error_code problem;
    if (source.path == "-" || source.path == kStarterName || fs::exists(fs::status(source.path, problem))) continue;
    throw Error({source.path}, "cannot read: " + problem.message());
  }
  const ClueImportOptions options = read_import_options(arguments);
  Pool pool = open_own_pool(arguments, IfMissing::Create);
  const auto [added, known] = import_clues(pool, sources, options);
  if (arguments.has("--json")) {
    print_json(Report::Object{{"added", added}, {"known", known}});
  } else {
    tell_done(pool.name(), fmt::format("added {}; it had {} already", counted(added, "clue"), known));
  }
  return added + known > 0 ? ExitStatus::Done : ExitStatus::No;
}

Option pool_argument() { return {"POOL", "", "The pool's file, such as mine.gwc", false, true}; }
Option language_option() { return {"--language", "NAME", "The language of a new pool (default: English)"}; }

Options import_options() {
  return {pool_argument(),
          {"SOURCE", "", "A puzzle in any format, a CSV, TSV or .xlsx file, another pool, or a folder", true, true},
          {"--category", "NAME", "Give every clue this category too", true},
          {"--date", "DATE", "When they were used, whatever the sources say: YYYY-MM-DD, or today"},
          {"--source", "TEXT", "Where they were used, whatever the sources say"},
          {"--columns", "NAMES", "A table's columns, with - for one to pass over: clue,answer,-,date"},
          {"--dates", "dmy|mdy", "Whether a table's 01/02/2024 has the day or the month first"},
          language_option(),
          {"--encoding", "NAME", "The encoding of text files that are not Unicode"},
          {"--json", "", "Print a report for programs"}};
}

const Registration group([] { return Command{"clues", "Keep clues in pools, and clue a grid from them"}; });
const Registration import_action([] {
  return Command{"clues import", "Add the clues of puzzles and spreadsheets to a pool, all or none", import_options(),
                 import_sources};
});
const Registration merge_action([] {
  return Command{"clues merge",
                 "Add other pools' clues to a pool, without duplicates",
                 {pool_argument(),
                  {"SOURCE", "", "Another pool, or starter", true, true},
                  language_option(),
                  {"--json", "", "Print a report for programs"}},
                 import_sources};
});
const Registration add_action([] {
  return Command{"clues add", "Add a clue, and print its number",
                 Options{pool_argument(),
                         {"ANSWER", "", "As it is written: \"Big Ben\"", false, true},
                         {"CLUE", "", "It may have <i>, <b> and other styles", false, true},
                         language_option()} +
                     field_options(),
                 add_clue};
});
const Registration edit_action([] {
  return Command{"clues edit", "Change a clue",
                 Options{pool_argument(),
                         {"ID", "", "The clue's number", false, true},
                         {"--answer", "TEXT", "Its answer"},
                         {"--clue", "TEXT", "Its text"},
                         {"--forget-uses", "", "Forget where and when it was used"}} +
                     field_options(),
                 edit_clue};
});
const Registration delete_action([] {
  return Command{"clues delete",
                 "Delete clues, and print them",
                 {pool_argument(), {"ID", "", "A clue's number", true, true}},
                 delete_clues};
});
const Registration set_action([] {
  return Command{"clues set",
                 "Change a pool's title, author or notes, or make an empty pool",
                 {pool_argument(),
                  {"--title", "TEXT", "The pool's title"},
                  {"--author", "TEXT", "Its author"},
                  {"--notes", "TEXT", "Notes about it"},
                  language_option()},
                 set_info};
});

}  // namespace
}  // namespace gridwright::cli
