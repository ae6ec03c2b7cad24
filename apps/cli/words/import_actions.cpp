#include <fmt/core.h>

#include <algorithm>

#include "base/mapped_file.hpp"
#include "base/strings.hpp"
#include "cli/sources.hpp"
#include "cli/words/list_files.hpp"
#include "words/list_text.hpp"
#include "words/search.hpp"

namespace gridwright::cli {
namespace {

WordSourceKind read_kind(const Arguments& arguments) {
  constexpr std::string_view kKinds[] = {"", "list", "text", "hunspell", "stems", "puzzle"};
  const std::string name = arguments.text("--as").value_or("");
  const auto* found = std::ranges::find(kKinds, name);
  if (found == std::end(kKinds))
    throw Error(fmt::format("--as takes list, text, hunspell, stems or puzzle, not \"{}\"", name));
  return static_cast<WordSourceKind>(found - kKinds);
}

/// A list that is imported again keeps what was said of it; a new one takes its alphabet from the first list file.
ListInfo starting_info(const std::vector<Source>& sources, const std::string& output) {
  const std::string head = file_head(output);
  if (is_pool_file(head) || (!head.empty() && !is_list_file(head) && !names_text(output))) {
    throw Error({output}, "this file is no word list, so it is left as it is; choose another name");
  }
  if (is_list_file(head)) {
    const ListInfo info = ListFile::open(output).info();
    if (info.bases.empty()) return info;
    throw Error(
        {output},
        "this is a layer of your own changes, so it is left as it is; `gridwright words add --from` adds to it");
  }
  for (const Source& source : sources) {
    if (source.found || !is_list_file(file_head(source.path))) continue;
    const ListInfo first = ListFile::open(source.path).info();
    return {.language = first.language,
            .separators = first.separators,
            .rating_names = first.rating_names,
            .level = first.level};
  }
  return {};
}

Repeats read_keep(const Arguments& arguments, Repeats otherwise) {
  constexpr std::string_view kNames[] = {"first", "last", "highest", "lowest"};
  const std::optional<std::string> name = arguments.text("--keep");
  if (!name) return otherwise;
  const auto* found = std::ranges::find(kNames, *name);
  if (found == std::end(kNames))
    throw Error(fmt::format("--keep takes first, last, highest or lowest, not \"{}\"", *name));
  return static_cast<Repeats>(found - kNames);
}

ExitStatus import_lists(const Arguments& arguments, Repeats usual_keep) {
  const std::string output = *arguments.text("--output");
  const Repeats keep = read_keep(arguments, usual_keep);
  const ListPacking packing = read_packing(arguments, ListPacking::Plain);
  const std::vector<Source> sources = list_sources(arguments.all("SOURCE"));
  ListInfo info = starting_info(sources, output);
  apply_list_info(arguments, output, info);
  const WordImportOptions options{read_kind(arguments), read_marks(arguments, info),
                                  static_cast<int>(arguments.integer("--min-count", 1, INT32_MAX).value_or(1)),
                                  reading_options(arguments)};
  ListBuilder list(std::move(info));
  for (const Source& source : sources) {
    const WordImport done = import_words(list, source, options);
    warn(done.warnings);
    if (!done.was_prose || options.marks.status) continue;
    tell_done(display_name(source.path),
              "words from running text are unvalidated; fill with --unvalidated, or import with --status validated");
  }
  if (list.size() == 0) throw Error("there are no words to import");
  const std::size_t conflicts = list.drop_repeats(keep);

  Bytes bytes = list.bytes(packing);
  if (names_text(output)) {
    ListStack stack;
    stack.push({std::move(bytes), output});
    std::vector<WordHit> hits = search(stack, {.ratings = WordQuery::everything().ratings});
    sort_hits(hits, stack, WordOrder::Alphabet);
    bytes = export_text(words_at(stack, hits), output, arguments);
  }
  write_text_output(arguments, bytes);
  if (output == "-") return ExitStatus::Done;
  tell_done(output,
            counted(list.size(), "word") +
                (conflicts > 0 ? fmt::format("; dropped {} with another score", counted(conflicts, "repeat")) : ""));
  return ExitStatus::Done;
}

ExitStatus compare(const Arguments& arguments) {
  const auto words_in = [&](const char* name) {
    std::vector<ListedWord> words;
    open_stack({*arguments.text(name)}, read_text_options(arguments)).for_each([&](ListedWord word) {
      words.push_back(std::move(word));
    });
    std::ranges::sort(words, {}, &ListedWord::answer);
    return words;
  };
  const std::vector<ListedWord> old_words = words_in("OLD"), new_words = words_in("NEW");
  const auto line = [](const ListedWord& word, bool marks) {
    const std::string scored = fmt::format("{};{}", printable(word.spelling), word.marks.score);
    return marks ? fmt::format("{};{};{}", scored, word.marks.rating, status_name(word.marks.status)) : scored;
  };
  const bool json = arguments.has("--json");
  const auto report = [&](const ListedWord& word) { return json ? word_report(word) : Report(); };
  std::string text;
  Report::Array removed, added, changed;
  for (auto was = old_words.begin(), now = new_words.begin(); was != old_words.end() || now != new_words.end();) {
    if (now == new_words.end() || (was != old_words.end() && was->answer < now->answer)) {
      text += "- " + line(*was, false) + "\n";
      removed.push_back(report(*was++));
    } else if (was == old_words.end() || now->answer < was->answer) {
      text += "+ " + line(*now, false) + "\n";
      added.push_back(report(*now++));
    } else {
      const bool marks = was->marks.rating != now->marks.rating || was->marks.status != now->marks.status;
      if (was->marks.score != now->marks.score || (marks && arguments.has("--marks")) ||
          (was->marks.status == WordStatus::Excluded) != (now->marks.status == WordStatus::Excluded)) {
        text += fmt::format("~ {} -> {}\n", line(*was, marks), line(*now, marks));
        changed.emplace_back(Report::Object{{"old", report(*was)}, {"new", report(*now)}});
      }
      ++was, ++now;
    }
  }
  if (json) {
    print_json(Report::Object{{"removed", removed}, {"added", added}, {"changed", changed}});
  } else {
    write_standard_output(!arguments.has("--count") ? text
                                                    : fmt::format("{} removed, {} added, {} changed\n", removed.size(),
                                                                  added.size(), changed.size()));
  }
  return text.empty() ? ExitStatus::Done : ExitStatus::No;
}

Options import_options(const char* usual_keep) {
  return Options{
             {"SOURCE", "", "A list, a dictionary such as en_GB, running text, a puzzle, a folder of puzzles or a pool",
              true, true},
             {"-o,--output", "LIST", "The list to write: NAME.gwl, or NAME.dict for text", false, true},
             {"--as", "KIND",
              "What the sources are: list, text, hunspell, stems or puzzle (default: by their content)"},
             {"--keep", "WHICH",
              fmt::format("Which repeat of a word stands: first, last, highest or lowest (default {})", usual_keep)},
             {"--min-count", "N", "Take from running text only the words that occur this often"}} +
         marks_options() + list_info_options() + text_options();
}

const Registration import_action([] {
  return Command{"words import", "Make a list file from lists, dictionaries, running text and puzzles",
                 import_options("first"),
                 [](const Arguments& arguments) { return import_lists(arguments, Repeats::First); }};
});
const Registration merge_action([] {
  return Command{"words merge", "Join lists into one, in which later ones override earlier", import_options("last"),
                 [](const Arguments& arguments) { return import_lists(arguments, Repeats::Last); }};
});
const Registration compare_action([] {
  return Command{"words compare", "Show the words that were removed (-), added (+) and changed (~)",
                 Options{{"OLD", "", "A list", false, true},
                         {"NEW", "", "Another", false, true},
                         {"--marks", "", "Compare ratings and statuses too"},
                         {"--count", "", "Print only how many"},
                         {"--json", "", "Print a report for programs"}} +
                     text_options(),
                 compare};
});

}  // namespace
}  // namespace gridwright::cli
