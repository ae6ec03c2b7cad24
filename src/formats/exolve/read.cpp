#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "formats/builtin.hpp"
#include "formats/exolve/exolve.hpp"
#include "formats/support/assembler.hpp"
#include "formats/support/html.hpp"

namespace gridwright::formats::exolve {
namespace {

constexpr std::string_view kPrefix = "exolve-";

/// Whether `word` starts a line, or follows one of the `openers` with only spaces between.
bool has_leading(std::string_view text, std::string_view word, std::string_view openers) {
  for (std::size_t at = 0; (at = text.find(word, at)) != std::string_view::npos; ++at) {
    const std::size_t before = at == 0 ? std::string_view::npos : text.find_last_not_of(" \t", at - 1);
    if (before == std::string_view::npos || contains(openers, text.substr(before, 1))) return true;
  }
  return false;
}

bool has_begin(std::string_view text) { return has_leading(text, "exolve-begin", "\r\n`>"); }

/// Another format's clue may mention exolve-begin, so a section must be there too.
bool has_puzzle(std::string_view text) {
  const auto has_section = [&](std::string_view name) { return has_leading(text, name, "\r\n"); };
  return has_begin(text) && (has_section("exolve-width:") || has_section("exolve-title:") ||
                             has_section("exolve-id:") || has_section("exolve-grid"));
}

// The puzzle may be anywhere in a web page.
bool recognises(std::string_view bytes) { return has_puzzle(bytes) || has_puzzle(text_head(bytes, 1 << 16)); }

struct Section {
  std::string name;
  Line head;  // what follows the name on its line
  Lines body;
  bool taken = false;
};

std::string_view without_comment(std::string_view line) {
  for (std::size_t at = 0; (at = line.find('#', at)) != std::string_view::npos; ++at) {
    const bool stands_alone = (at == 0 || is_space(line[at - 1])) && (at + 1 == line.size() || is_space(line[at + 1]));
    if (stands_alone) return trim(line.substr(0, at));
  }
  return line;
}

std::vector<Section> split_sections(const Lines& lines, Diagnostics& warnings) {
  const auto is_begin = [](const Line& line) { return has_begin(line.text); };
  std::vector<Section> sections;
  const auto begin = std::ranges::find_if(lines, is_begin);
  for (auto at = begin + (begin != lines.end()); at != lines.end(); ++at) {
    const std::string_view text = without_comment(at->text);
    if (text.starts_with("exolve-end")) {
      const auto next = std::find_if(at, lines.end(), is_begin);
      if (next != lines.end())
        warnings.push_back({next->place(), "another puzzle starts here, and only the first was read"});
      return sections;
    }
    if (text.starts_with(kPrefix)) {
      const std::size_t end = std::min(text.find_first_of(": \t"), text.size());
      const std::string_view rest = trim(text.substr(end));
      sections.push_back({std::string(text.substr(kPrefix.size(), end - kPrefix.size())),
                          {at->number, trim(rest.substr(rest.starts_with(':')))}});
    } else if (!text.empty() && !sections.empty()) {
      sections.back().body.push_back({at->number, text});
    }
  }
  throw Error(lines.empty() ? Location{} : lines.back().place(), "the file is cut short: it has no exolve-end");
}

class Reader {
 public:
  Reader(std::string_view text, const ReadOptions& options)
      : loaded_(start_loading(options)),
        sections_(split_sections(filled_lines(numbered_lines(text)), loaded_.warnings)) {}

  Loaded read() {
    read_metadata();
    read_cells();
    Assembler assembler(puzzle_);
    assembler.add_all_runs();
    assembler.label_runs();
    for (Section& section : sections_) {
      if (is_one_of(section.name, {"across", "down", "nodir"})) read_clues(section, assembler);
      if (is_one_of(section.name, {"colour", "color"})) read_colors(section, assembler);
      if (!section.taken) keep(section);
    }
    assembler.find_links();
    assembler.finish();
    return std::move(loaded_);
  }

 private:
  Section* find(std::string_view name) {
    const auto found = std::ranges::find(sections_, name, &Section::name);
    return found == sections_.end() ? nullptr : &*found;
  }

  const Section* take(std::string_view name) {
    Section* section = find(name);
    if (section) section->taken = true;
    return section;
  }

  void keep(const Section& section) {
    std::string text(section.head.text);
    for (const Line& line : section.body) text.append("\n").append(line.text);
    puzzle_.extras.push_back({kName, std::string(kSection) + section.name, std::move(text)});
  }

  static RichText text_of(const Section* section) {
    if (!section) return {};
    return parse_html(fmt::format("{} {}", section->head.text, replace_all(join_lines(section->body), "\n", " "))).text;
  }

  void read_metadata() {
    if (Section* old_name = find("prelude"); old_name && !find("preamble")) old_name->name = "preamble";
    for (const auto& [name, member] : kFields)
      puzzle_.metadata.*member = replace_all(text_of(take(name)).plain(), "\n", " ");
    for (const auto& [name, member] : kTexts) puzzle_.metadata.*member = text_of(take(name));
    const Section* language = find("language");
    const std::vector<std::string_view> words = words_of(language ? language->head.text : "");
    if (const Language* preset = words.empty() ? nullptr : find_language(words[0])) {
      puzzle_.language = *preset;
      take("language");
    }
  }

  /// Returns whether digits may occur. Options that say what the grid holds are worked out again on writing.
  bool read_options() {
    bool allows_digits = false;
    for (Section& section : sections_) {
      if (section.name != "option") continue;
      section.taken = true;
      for (const std::string_view option : words_of(section.head.text)) {
        const bool is_list = option.starts_with("allow-chars:");
        allows_digits = allows_digits || option == "allow-digits" || (is_list && contains(option, "0"));
        if (is_list || is_one_of(option, {"allow-digits", "rebus-cells"})) continue;
        puzzle_.extras.push_back(
            {kName, fmt::format("{}{}", kOption, option.substr(0, option.find(':'))), std::string(option)});
      }
    }
    return allows_digits;
  }

  void read_cells() {
    const Section *width = take("width"), *height = take("height"), *grid = take("grid");
    if (!width || !height || !grid)
      throw Error("the puzzle needs an exolve-width, an exolve-height and an exolve-grid");
    const auto number = [](const Section* section) {
      if (const std::optional<std::int64_t> value = parse_integer(section->head.text)) return *value;
      throw Error(section->head.place(), fmt::format("exolve-{} should be a whole number", section->name));
    };
    puzzle_.grid = new_grid(number(width), number(height), width->head.place());
    if (std::ssize(grid->body) != puzzle_.grid.height()) {
      throw Error(grid->head.place(), fmt::format("the grid has {}, but exolve-height is {}",
                                                  counted(grid->body.size(), "row"), puzzle_.grid.height()));
    }
    read_grid(grid->body, read_options(), puzzle_);
  }

  std::optional<Pos> cell(std::string_view name, const Line& line) const {
    const std::optional<Pos> pos = cell_named(name, puzzle_.grid.height());
    if (pos && !puzzle_.grid.contains(*pos))
      throw Error(line.place(), fmt::format("the square {} is not in the grid", name));
    return pos;
  }

  /// "blue r4c5 2D". A colour that we can't name leaves the line unknown.
  void read_colors(Section& section, const Assembler& assembler) {
    std::optional<Color> color;
    Path cells;
    for (const std::string_view word : words_of(section.head.text)) {
      const bool direction_first = word[0] == 'A' || word[0] == 'D';
      const std::string light = direction_first ? fmt::format("{}{}", word.substr(1), word[0]) : std::string(word);
      if (const std::optional<Pos> pos = cell(word, section.head)) {
        cells.push_back(*pos);
      } else if (const std::vector<Path> runs = assembler.runs_named(light, Axis::Across); !runs.empty()) {
        cells.insert(cells.end(), runs[0].begin(), runs[0].end());
      } else if (color || !(color = parse_color(word))) {
        return;
      }
      check_item_count(cells.size(), "coloured squares", section.head.place());
    }
    for (const Pos pos : cells) puzzle_.grid[pos].style.fill = color;
    section.taken = true;
  }

  /// Removes the "#a1 #b1" that say where a clue's answer is.
  Path take_cells(std::string_view& text, const Line& line) const {
    Path path;
    while (text.starts_with('#')) {
      const std::string_view word = text.substr(0, text.find_first_of(" \t"));
      const std::optional<Pos> pos = cell(word.substr(1), line);
      if (!pos || !is_letter(puzzle_.grid, *pos))
        throw Error(line.place(), fmt::format("{} names no letter square", in_quotes(word)));
      path.push_back(*pos);
      text = trim(text.substr(word.size()));
    }
    return path;
  }

  void read_clue(const Line& line, const std::optional<Axis>& axis, ClueList& list, Assembler& assembler) {
    std::string_view text = line.text;
    const Path path = take_cells(text, line);
    const bool bracketed = text.starts_with('[') && contains(text, "]");
    const std::size_t length = bracketed ? text.find(']') + 1 : label_length(text);
    // Exolve shows such a line between the clues, as a heading or a remark.
    if (length == 0)
      return list.extras.push_back(
          {kName, fmt::format("text before clue {}", list.clues.size() + 1), std::string(line.text)});
    const std::string label =
        bracketed ? parse_html(text.substr(1, length - 2)).text.plain() : std::string(text.substr(0, length));
    text.remove_prefix(length + text.substr(length).starts_with(". "));
    Clue clue = parse_clue(text);
    clue.label = label;
    std::vector<Path> parts = axis && !bracketed ? assembler.runs_named(label, *axis) : std::vector<Path>{};
    if (const Path* run = parts.empty() && axis && path.size() == 1 ? assembler.run_at(path[0], *axis) : nullptr)
      parts = {*run};
    if (parts.empty() && !path.empty()) parts = assembler.split_into_runs(path);
    if (parts.empty() && axis && !bracketed) {
      loaded_.warnings.push_back({line.place(), fmt::format("the grid has no {} {}, so its clue is tied to no squares",
                                                            label, axis_name(*axis))});
    }
    assembler.add_clue(list, std::move(clue), parts);
  }

  void read_clues(Section& section, Assembler& assembler) {
    section.taken = true;
    const std::optional<Axis> axis = axis_named(section.name);
    ClueList& list = puzzle_.clue_lists.emplace_back(
        ClueList{.role = axis ? role_of(*axis) : ListRole::Other, .title = parse_html(section.head.text).text});
    for (const Line& line : section.body) {
      if (ascii_lower(line.text.substr(0, 5)) != "hint:" || list.clues.empty()) {
        read_clue(line, axis, list, assembler);
        continue;
      }
      RichText& hint = list.clues.back().hint;
      if (!hint.empty()) hint.append("\n");
      hint.append(parse_html(line.text.substr(5)).text);
    }
  }

  Loaded loaded_;
  Puzzle& puzzle_ = loaded_.document.puzzle;
  std::vector<Section> sections_;
};

}  // namespace

Loaded read(std::string_view bytes, const ReadOptions& options) {
  const std::string text = with_plain_spaces(read_text(bytes, options));
  return Reader(text, options).read();
}

}  // namespace gridwright::formats::exolve

namespace gridwright::formats {

Format exolve_format() {
  return {exolve::kName, "Exolve", {".exolve"}, exolve::recognises, exolve::read, exolve::write};
}

}  // namespace gridwright::formats
