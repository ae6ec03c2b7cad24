#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/alphabet.hpp"
#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/cwd/cwd.hpp"
#include "formats/cwd/definitions.hpp"
#include "formats/support/assembler.hpp"
#include "formats/support/text.hpp"

namespace gridwright::cwd {
namespace {

struct Opened {
  Definitions file;
  Drawn drawn;
};

Opened open(std::string_view text, const ReadOptions& options) {
  Opened opened{parse_definitions(text)};
  opened.drawn = draw_grid(opened.file, language_of(opened.file, options.language));
  return opened;
}

[[noreturn]] void refuse(const Diagnostics& faults) {
  constexpr std::size_t kMostShown = 20;
  std::string message = faults[0].message;
  for (std::size_t i = 1; i < std::min(faults.size(), kMostShown); ++i) {
    message += fmt::format("\n  line {}: {}", faults[i].location.line, faults[i].message);
  }
  if (faults.size() > kMostShown) message += fmt::format("\n  and {} more", faults.size() - kMostShown);
  throw Error(faults[0].location, message + "\n  `cwd -f` marks every faulty line");
}

void add_clues(Puzzle& puzzle, const Definitions& file, const std::vector<Path>& undefined) {
  formats::Assembler assembler(puzzle);
  std::map<std::int64_t, const Word*> parts;
  std::vector<const Word*> heads;
  for (const Word& word : file.words) {
    assembler.add_entry(word.cells());
    if (word.part_number) {
      parts.emplace(*word.part_number, &word);
    } else if (!word.definition.empty() || !word.later_parts.empty()) {
      heads.push_back(&word);
    }
  }
  for (const Path& run : undefined) assembler.add_entry(run);
  std::ranges::stable_sort(heads, {}, &Word::start);
  for (const Word* head : heads) {
    Clue clue{.answer = head->answer, .enumeration = head->enumeration, .text = RichText(head->definition)};
    std::vector<Path> paths{head->cells()};
    for (const std::int64_t number : head->later_parts) {
      const Word& part = *parts.at(number);
      paths.push_back(part.cells());
      clue.answer += " " + part.answer;
      *clue.enumeration += "," + part.enumeration;
    }
    const bool says_no_more = paths.size() == 1 && clue.answer == solution_of(puzzle, paths[0]);
    if (says_no_more || formats::contains(clue.answer, kUnknown)) clue.answer.clear();
    assembler.add_clue(list_for(puzzle, formats::role_of(head->axis)), std::move(clue), paths);
  }
  puzzle.automatic_enumerations = true;
  assembler.finish();
}

bool starts_like_a_word(std::string_view line) {
  const std::vector<std::string_view> fields = split(line, ',');
  return fields.size() >= 5 && parse_integer(fields[0]) && parse_integer(fields[1]);
}

bool recognises(std::string_view bytes) {
  const std::string head = formats::text_head(bytes);
  const formats::Lines lines = formats::filled_lines(formats::numbered_lines(head));
  if (lines.size() < 2 || std::ranges::count(lines[0].text, ',') < 4) return false;
  const std::string_view second = lines[1].text.substr(lines[1].text.starts_with(kFaultMark) ? 1 : 0);
  return (second.starts_with('L') && !formats::contains(second, ": ")) ||
         std::ranges::any_of(lines, starts_like_a_word, &formats::Line::text);
}

/// With its line break.
std::string_view take_line(std::string_view& bytes) {
  std::size_t end = std::min(bytes.find_first_of("\r\n"), bytes.size() - 1) + 1;
  if (bytes.substr(end - 1, 2) == "\r\n") ++end;
  const std::string_view line = bytes.substr(0, end);
  bytes.remove_prefix(end);
  return line;
}

Bytes mark_faults(std::string_view bytes, const Definitions& file) {
  std::set<int> faulty;
  for (const Diagnostic& fault : file.faults) faulty.insert(fault.location.line);
  Bytes marked;
  for (int number = 1; !bytes.empty(); ++number) {
    std::string_view line = take_line(bytes);
    if (!faulty.contains(number)) {
      while (line.starts_with(kFaultMark)) line.remove_prefix(1);
    } else if (!line.starts_with(kFaultMark)) {
      marked += kFaultMark;
    }
    marked += line;
  }
  return marked;
}

void add_placeholders(Bytes& bytes, const Opened& opened, std::string_view encoding) {
  if (opened.drawn.undefined.empty()) return;
  const std::size_t first_break = bytes.find_first_of("\r\n");
  const std::string line_end = first_break == Bytes::npos                   ? "\n"
                               : bytes.compare(first_break, 2, "\r\n") == 0 ? "\r\n"
                                                                            : bytes.substr(first_break, 1);
  if (bytes.back() != '\n' && bytes.back() != '\r') bytes += line_end;
  for (const Path& run : opened.drawn.undefined) {
    std::string solution;
    for (const Pos pos : run) {
      const std::string character = character_for(opened.drawn.puzzle.grid[pos].solution).value_or("?");
      solution += to_encoding(character, encoding) ? character : "?";
    }
    bytes += definition_line(run, solution, kPlaceholder) + line_end;
  }
}

}  // namespace

Loaded read(std::string_view bytes, const ReadOptions& options) {
  Opened opened = open(decode_text(Bytes(bytes), options.encoding), options);
  if (!opened.file.faults.empty()) refuse(opened.file.faults);
  if (opened.drawn.puzzle.grid.empty()) throw Error("the file has a header, but neither a grid nor a word");
  Loaded loaded{.document = {.puzzle = std::move(opened.drawn.puzzle)}};
  Puzzle& puzzle = loaded.document.puzzle;
  add_clues(puzzle, opened.file, opened.drawn.undefined);
  if (const std::string& name = opened.file.header.style_sheet; !name.empty()) {
    puzzle.extras.push_back({std::string(kName), std::string(kStyleSheetExtra), name});
  }
  for (const int line : opened.file.marked_lines) {
    loaded.warnings.push_back({{"", line}, "this line is marked with !, but has no fault; `cwd -f` drops the mark"});
  }
  const auto is_waiting = [](const Word& word) { return !word.part_number && word.definition.empty(); };
  const std::size_t waiting =
      opened.drawn.undefined.size() + static_cast<std::size_t>(std::ranges::count_if(opened.file.words, is_waiting));
  if (waiting > 0) loaded.warnings.push_back({{}, counted(waiting, "word has", "words have") + " no definition"});
  return loaded;
}

Mended mend(std::string_view bytes, const ReadOptions& options) {
  const std::string_view marked = marked_encoding(bytes);
  const std::string encoding = !marked.empty()            ? std::string(marked)
                               : options.encoding.empty() ? "UTF-8"
                                                          : options.encoding;
  const std::string text = decode_text(Bytes(bytes), options.encoding);
  const Opened opened = open(text, options);
  std::string changed = (marked.empty() ? "" : "\uFEFF") + mark_faults(text, opened.file);
  add_placeholders(changed, opened, encoding);
  const std::optional<Bytes> encoded = to_encoding(changed, encoding);
  if (!encoded) throw Error("the file can't be written back in " + encoding);
  Mended mended{*encoded, opened.file.faults};
  if (const std::size_t added = opened.drawn.undefined.size(); added > 0) {
    mended.notes.push_back(
        {{}, fmt::format("added {}, each with {} for its definition", counted(added, "line"), kPlaceholder)});
  }
  return mended;
}

std::string style_sheet_of(const Puzzle& puzzle) {
  const std::string* name = find_extra(puzzle.extras, kName, kStyleSheetExtra);
  return name ? *name : "";
}

Format format() { return {kName, "A cwd.pl definition file", {".cwd"}, recognises, read, write}; }

}  // namespace gridwright::cwd
