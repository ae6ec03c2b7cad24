#include <fmt/core.h>

#include <algorithm>

#include "base/mapped_file.hpp"
#include "base/strings.hpp"
#include "cli/clues/pool_reports.hpp"
#include "cli/input.hpp"
#include "cli/lists.hpp"
#include "cli/save_back.hpp"
#include "cli/sources.hpp"
#include "clues/puzzle_clues.hpp"
#include "clues/transfer.hpp"
#include "formats/gw/gw.hpp"
#include "formats/summary.hpp"
#include "model/clue_index.hpp"

namespace gridwright::cli {
namespace {

constexpr std::string_view kOrigins[] = {"pool", "starter", "draft"};
std::string_view origin_of(const FoundClue& found) { return kOrigins[static_cast<int>(found.origin)]; }

Option json_option() { return {"--json", "", "Print a report for programs"}; }

Options query_options() {
  return {{"POOL", "", "The pool's file, or starter", false, true},
          {"--answer", "WORD", "Only clues for this answer"},
          {"--pattern", "PATTERN", "Only those whose answers fit this pattern: C?T*"},
          {"--text", "WORDS", "Only those with these words, \"a phrase\" or a prefix*"},
          {"--category", "NAME", "Only those in this category"}};
}

ClueQuery read_query(const Arguments& arguments) {
  const auto text = [&](const char* option) { return arguments.text(option).value_or(""); };
  return {
      .answer = text("--answer"), .pattern = text("--pattern"), .text = text("--text"), .category = text("--category")};
}

ExitStatus find_clues(const Arguments& arguments) {
  ClueQuery query = read_query(arguments);
  if (const auto typed = arguments.text("ANSWER")) {
    (typed->find_first_of("?*[") == std::string::npos ? query.answer : query.pattern) = *typed;
  }
  const auto limit = static_cast<std::size_t>(arguments.integer("--limit", 0, INT32_MAX).value_or(100));
  query.limit = limit == 0 ? 0 : limit + 1;
  std::vector<PoolClue> clues = open_pool(*arguments.text("POOL")).find(query);
  const bool more = limit > 0 && clues.size() > limit;
  if (more) clues.pop_back();
  if (arguments.has("--json")) {
    Report::Array all;
    for (const PoolClue& clue : clues) all.push_back(clue_report(clue));
    print_json(Report::Object{{"clues", std::move(all)}, {"more", more}});
  } else {
    std::string text;
    for (const PoolClue& clue : clues) text += clue_line(clue);
    write_standard_output(text);
    if (more && !arguments.has("--limit")) tell_done("", "there are more; --limit 0 shows them all");
  }
  return clues.empty() ? ExitStatus::No : ExitStatus::Done;
}

ExitStatus export_table(const Arguments& arguments) {
  const std::string output = arguments.text("--output").value_or("-");
  const char by_name = separator_for_export(output);
  const std::string format = arguments.text("--to").value_or(by_name == ',' ? "csv" : "tsv");
  if (format != "csv" && format != "tsv") throw Error(fmt::format("--to takes csv or tsv, not \"{}\"", format));
  const char separator = format == "csv" ? ',' : '\t';
  const Pool pool = open_pool(*arguments.text("POOL"));
  write_text_output(arguments, export_clues(pool, read_query(arguments), separator, output != "-"));
  return ExitStatus::Done;
}

ExitStatus suggest(const Arguments& arguments) {
  Document document;
  document.puzzle.language = read_text_options(arguments).language;
  std::string text;
  Report::Array all;
  for (const FoundClue& found : make_finder(arguments, document).clues_for(join(arguments.all("ANSWER"), " "))) {
    text += fmt::format("{}\t{}\n", origin_of(found), printable(found.clue.text));
    all.emplace_back(Report::Object{{"origin", origin_of(found)}, {"clue", found.clue.text}});
  }
  arguments.has("--json") ? print_json(Report::Object{{"clues", all}}) : write_standard_output(text);
  return text.empty() ? ExitStatus::No : ExitStatus::Done;
}

void report_applied(const Puzzle& puzzle, const Applied& applied, const Arguments& arguments, bool preview) {
  const ClueIndex index(puzzle);
  const auto name = [&](EntryId id) { return index.name(*index.entry(id)); };
  const auto answer = [&](EntryId id) { return solution_of(puzzle, index.entry(id)->cells); };
  std::array<std::size_t, std::size(kOrigins)> counts{};
  std::string text;
  Report::Array clues, missing;
  for (const auto& [entry, found] : applied.clues) {
    ++counts[static_cast<std::size_t>(found.origin)];
    text += fmt::format("{}\t{}\t{}\t{}\n", printable(name(entry)), printable(answer(entry)), origin_of(found),
                        printable(found.clue.text));
    clues.emplace_back(Report::Object{
        {"entry", name(entry)}, {"answer", answer(entry)}, {"origin", origin_of(found)}, {"clue", found.clue.text}});
  }
  const std::string input = display_name(*arguments.text("IN"));
  for (const EntryId entry : applied.missing) {
    if (!index.entry(entry)) continue;
    warn({{{input}, fmt::format("no clue was found for {} ({})", name(entry), answer(entry))}});
    missing.emplace_back(Report::Object{{"entry", name(entry)}, {"answer", answer(entry)}});
  }
  if (arguments.has("--json")) return print_json(Report::Object{{"clues", clues}, {"missing", missing}});
  if (preview) write_standard_output(text);
  tell_done(input, fmt::format("{} from your pools, {} from the starter pool, {}{}", counted(counts[0], "clue"),
                               counts[1], counted(counts[2], "draft"), preview ? "; nothing is saved without -o" : ""));
}

ExitStatus apply(const Arguments& arguments) {
  const std::string path = *arguments.text("IN");
  const std::optional<std::string> date = read_date(arguments);
  const Loaded opened = load_input(path, arguments);
  warn(opened.warnings);
  const bool has_output = arguments.has("--output") || arguments.has("--to");
  const bool preview = arguments.has("--dry-run") || (!has_output && (path == "-" || !is_gw_format(opened.format)));
  if (has_output) choose_outputs(arguments);
  if (summarise(opened.document).locked)
    throw Error({display_name(path)}, "this puzzle is locked; unlock it to clue it");
  const Rules& rules = opened.document.puzzle.rules;
  if (std::holds_alternative<Sudoku>(rules) || std::holds_alternative<Codeword>(rules)) {
    throw Error({display_name(path)}, "this kind of puzzle has no clues");
  }

  Document document = opened.document;
  ClueFinder finder = make_finder(arguments, document);
  const auto seed = static_cast<std::uint64_t>(arguments.integer("--seed", INT64_MIN, INT64_MAX).value_or(1));
  const Applied applied = apply_clues(document.puzzle, finder, {arguments.has("--replace"), seed});
  if (!preview) save_result(document, opened, arguments);
  if (!preview && !arguments.has("--no-record")) {
    const ClueUse own = use_of(document.puzzle, arguments.text("--output").value_or(path));
    warn(record_uses(
        finder, applied,
        {date.value_or(own.date.empty() ? today() : own.date), arguments.text("--source").value_or(own.source)}));
  }
  report_applied(document.puzzle, applied, arguments, preview);
  return applied.missing.empty() ? ExitStatus::Done : ExitStatus::No;
}

const Registration find_action([] {
  return Command{"clues find", "Find clues by answer, pattern, text or category",
                 query_options() + Options{{"ANSWER", "", "An answer, or a pattern"},
                                           {"--limit", "N", "Show at most N; 0 for all (default 100)"},
                                           json_option()},
                 find_clues};
});
const Registration export_action([] {
  return Command{"clues export", "Write a pool, or a part of it, as CSV or TSV",
                 query_options() + Options{{"-o,--output", "FILE", "Where to write (default: standard output)"},
                                           {"--to", "csv|tsv", "The format (default: by the file's name, or TSV)"}},
                 export_table};
});
const Registration info_action([] {
  return Command{"clues info", "Describe a pool", {query_options()[0], json_option()}, [](const Arguments& arguments) {
                   return describe_pool(*arguments.text("POOL"), arguments);
                 }};
});
const Registration suggest_action([] {
  return Command{"clues suggest", "Show the clues that apply would choose from for an answer",
                 Options{{"ANSWER", "", "A word or a phrase", true, true}} + finder_options() +
                     Options{text_options()[0], json_option()},
                 suggest};
});
const Registration apply_action([] {
  return Command{"clues apply", "Clue a filled grid from pools, the starter pool and drafts",
                 Options{{"IN", "", "The puzzle; a .gw is changed in place unless there is an -o", false, true}} +
                     finder_options() +
                     Options{{"--replace", "", "Also replace the clues that it has"},
                             {"--seed", "N", "Another number chooses differently among equal clues"},
                             {"--date", "DATE", "The day of use to record (default: the puzzle's date, or today)"},
                             {"--source", "TEXT", "The place of use to record (default: its title and file)"},
                             {"--no-record", "", "Don't record the use in the pools"},
                             {"--dry-run", "", "Show the clues, and change nothing"},
                             json_option()} +
                     output_options() + input_options(),
                 apply};
});

}  // namespace
}  // namespace gridwright::cli
