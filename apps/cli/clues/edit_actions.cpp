#include <fmt/core.h>

#include <filesystem>

#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "cli/clues/pool_reports.hpp"
#include "cli/lists.hpp"
#include "cli/sources.hpp"
#include "clues/clue_table.hpp"
#include "clues/clue_text.hpp"
#include "clues/puzzle_clues.hpp"
#include "clues/spreadsheet.hpp"
#include "clues/starter.hpp"
#include "generate/vocabulary/workbook.hpp"
#include "words/mapped_file.hpp"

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

/// The sheet as TSV, so that one reader serves every kind of table.
std::string workbook_text(std::string_view bytes, const std::string& name) try {
  std::string text;
  int lines = 0;
  for (const vocabulary::Row& row : vocabulary::read_workbook(bytes)) {
    // Blank rows keep the numbers in messages right.
    constexpr int kSheetRows = 1 << 20;
    while (++lines < std::min(row.line, kSheetRows)) text += '\n';
    text += to_row(row.cells, '\t');
  }
  return text;
} catch (const Error& error) {
  throw error.in_file(name);
}

class Importer {
 public:
  Importer(const Arguments& arguments, Pool& pool)
      : arguments_(arguments),
        pool_(pool),
        categories_(read_categories(arguments)),
        date_(read_date(arguments)),
        source_(arguments.text("--source")) {
    const std::string columns = arguments.text("--columns").value_or("");
    if (!columns.empty()) table_.columns = split_categories(columns);
    if (const auto order = arguments.text("--dates")) {
      if (*order != "dmy" && *order != "mdy") throw Error(fmt::format("--dates takes dmy or mdy, not \"{}\"", *order));
      table_.dates = *order == "dmy" ? DateOrder::DayFirst : DateOrder::MonthFirst;
    }
  }

  void add(const Source& source) {
    const std::string& path = source.path;
    if (std::error_code ignored; fs::equivalent(path, pool_.name(), ignored)) return;
    if (path == kStarterName || is_pool_file(file_head(path))) {
      if (!source.found) open_pool(path).for_each({}, [&](PoolClue clue) { keep(std::move(clue)); });
      return;
    }
    const std::string name = display_name(path), extension = ascii_lower(fs::path(path).extension().string());
    Bytes bytes = read_file(path);
    const bool is_workbook = vocabulary::is_workbook(bytes);
    if (is_workbook) bytes = workbook_text(bytes, name);
    if (!is_workbook && is_puzzle(bytes)) {
      const std::optional<Document> document = read_solved_puzzle(bytes, source, arguments_);
      if (!document) return;
      for (PoolClue& clue : clues_of(document->puzzle, use_of(document->puzzle, path))) {
        if (why_unfit(clue, pool_.alphabet()).empty()) keep(std::move(clue));
      }
    } else if (!source.found || is_workbook || extension == ".csv" || extension == ".tsv") {
      const Language* language = find_language(pool_.info().language);
      const std::string text =
          decode_text(std::move(bytes), is_workbook ? "" : arguments_.text("--encoding").value_or(""),
                      (language ? *language : english()).legacy_encoding);
      if (text.find('\0') != std::string::npos) {
        throw Error({name}, "this is not a puzzle, a pool or a table; save a spreadsheet as CSV or .xlsx");
      }
      table_.needs_heading = source.found;
      warn(read_clue_table(text, name, pool_.alphabet(), table_, [&](PoolClue clue) { keep(std::move(clue)); }));
    }
  }

  std::size_t added() const { return added_; }
  std::size_t known() const { return known_; }

 private:
  void keep(PoolClue clue) {
    clue.categories.insert(clue.categories.end(), categories_.begin(), categories_.end());
    if (clue.uses.empty() && (date_ || source_)) clue.uses.emplace_back();
    for (ClueUse& use : clue.uses) use = {date_.value_or(use.date), source_.value_or(use.source)};
    ++(pool_.add(clue).is_new ? added_ : known_);
  }

  const Arguments& arguments_;
  Pool& pool_;
  std::vector<std::string> categories_;
  std::optional<std::string> date_, source_;
  TableOptions table_;
  std::size_t added_ = 0, known_ = 0;
};

ExitStatus import_clues(const Arguments& arguments) {
  const std::vector<Source> sources = list_sources(arguments.all("SOURCE"));
  // A mistyped name should not leave an empty pool behind.
  for (const Source& source : sources) {
    std::error_code problem;
    if (source.path == "-" || source.path == kStarterName || fs::exists(fs::status(source.path, problem))) continue;
    throw Error({source.path}, "cannot read: " + problem.message());
  }
  Pool pool = open_own_pool(arguments, IfMissing::Create);
  Importer importer(arguments, pool);
  pool.change([&] {
    for (const Source& source : sources) importer.add(source);
  });
  if (arguments.has("--json")) {
    print_json(Report::Object{{"added", importer.added()}, {"known", importer.known()}});
  } else {
    tell_done(pool.name(),
              fmt::format("added {}; it had {} already", counted(importer.added(), "clue"), importer.known()));
  }
  return importer.added() + importer.known() > 0 ? ExitStatus::Done : ExitStatus::No;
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
                 import_clues};
});
const Registration merge_action([] {
  return Command{"clues merge",
                 "Add other pools' clues to a pool, without duplicates",
                 {pool_argument(),
                  {"SOURCE", "", "Another pool, or starter", true, true},
                  language_option(),
                  {"--json", "", "Print a report for programs"}},
                 import_clues};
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
