// The readers of puzzle files, and what is done with a puzzle once it is read.
#include <algorithm>
#include <filesystem>

#include "base/unicode.hpp"
#include "check/check.hpp"
#include "clues/puzzle_clues.hpp"
#include "edit/listing.hpp"
#include "edit/script.hpp"
#include "formats/cwd/cwd.hpp"
#include "formats/gw/check.hpp"
#include "formats/gw/gw.hpp"
#include "formats/gw/lock.hpp"
#include "formats/registry.hpp"
#include "formats/summary.hpp"
#include "layout/document_layout.hpp"
#include "layout/measurer.hpp"
#include "support/files.hpp"
#include "support/puzzles.hpp"
#include "targets.hpp"
#include "web/page.hpp"

namespace gridwright::fuzz {
namespace {

/// Larger grids only slow the search for faults. tests/robustness has them.
constexpr int kLargestUsedGrid = 1000;

class PlainMeasurer : public layout::Measurer {
  layout::Extent measure(std::string_view text, const layout::Font&, bool) override {
    return {0.5 * static_cast<double>(text.size()), 0.7, 0.2};
  }
  std::u32string missing_glyphs(std::string_view, const layout::Font&, bool) override { return {}; }
  bool has_family(const std::string&) override { return true; }
  std::vector<std::size_t> hyphenation_points(std::string_view, const std::string&) override { return {}; }
  std::optional<layout::PictureFacts> inspect(const SharedBytes&) override { return layout::PictureFacts{8, 6}; }
};

const Format& format_named(std::string_view name) { return *std::ranges::find(puzzle_formats(), name, &Format::name); }

void write_and_read(const Document& document, const Format& format) {
  const Bytes bytes = format.write(document).bytes;
  must_accept("what we wrote as " + std::string(format.name), [&] {
    const Document back = read_puzzle(bytes, "written").document;
    if (format.name != "gw-json") return;
    require(back.puzzle.grid == document.puzzle.grid, "a .gw keeps the grid");
    require(back.puzzle.clue_lists == document.puzzle.clue_lists, "a .gw keeps the clues");
    require(format.write(back).bytes == bytes, "saving a .gw again changes nothing");
  });
}

using Use = std::function<void(const Document&)>;

std::vector<Use> all_uses() {
  std::vector<Use> uses{[](const Document& document) { layout::lay_out_document(document, plain_measurer()); },
                        [](const Document& document) {
                          summarise(document);
                          list_contents(document.puzzle);
                          clues_of(document.puzzle, use_of(document.puzzle, "puzzle"));
                          check_grid(document);
                        },
                        [](const Document& document) {
                          RuleSet rules = load_rule_set(suitable_rule_set(document.puzzle));
                          // Proving a solution unique is a search, and no parser.
                          rules[Rule::NotUnique].severity = rules[Rule::NoSolution].severity = Severity::Off;
                          rules[Rule::Unproved].severity = Severity::Off;
                          check_puzzle(document.puzzle, rules);
                        },
                        [](const Document& document) {
                          const Document locked =
                              lock_document(document, "key", {Checking::Entry, true, {1, 8192}}).document;
                          must_accept("a puzzle that we locked", [&] { unlock_document(locked, "key"); });
                        },
                        [](const Document& document) {
                          Document edited = document;
                          for (const char* edit : {"block r1c2", "insert row 1", "delete column 1"})
                            run_edit(edited, edit);
                        }};
  for (const char* page : {"html-embed", "html-solution", "latex"}) {
    uses.emplace_back([script = *web::builtin_script(page)](const Document& document) {
      require(is_valid_utf8(web::run_on(document, script, plain_measurer, {"assets"}).bytes), "a page is UTF-8");
    });
  }
  for (const Format& format : puzzle_formats()) {
    if (format.write) uses.emplace_back([&format](const Document& document) { write_and_read(document, format); });
  }
  return uses;
}

/// The fixtures that are in this format, and all of them as it would write them.
std::vector<Bytes> puzzle_seeds(const std::string& reader, const std::vector<std::string>& writers) {
  std::vector<Bytes> files = files_in("tests/formats/fixtures"), seeds;
  for (const char* name : {"locked.gw", "puzzle.gw.json", "template.gwt"}) {
    files.push_back(read_file(testing::project_path("tests/gw/samples/v1/") + name));
  }
  files.push_back(read_file(testing::project_path("examples/hebrew.gw.json")));
  for (const Bytes& file : files) {
    const Loaded loaded = read_puzzle(file, "fixture");
    if (loaded.format.starts_with(reader)) seeds.push_back(file);
    for (const std::string& writer : writers) {
      accepted([&] { seeds.push_back(format_named(writer).write(loaded.document).bytes); });
    }
  }
  return seeds;
}

/// Input that has strayed into another format is left to that format's target.
void read_as(const std::string& reader, std::string_view input) {
  const auto formats = puzzle_formats();
  const auto found =
      std::ranges::find_if(formats, [&](const Format& f) { return f.recognises && f.recognises(input); });
  if (found != formats.end() && !found->name.starts_with(reader)) throw Error("this is another format");
  if (reader == "cwd") {
    accepted([&] { cwd::mend(cwd::mend(input, {}).bytes, {}); });
  } else if (reader == "puz") {
    accepted([&] { read_puzzle(input, "input", {.key = "1234"}); });
  }
  use_document(read_puzzle(input, "input").document, input.size());
}

Target reader_target(const std::string& reader, const std::vector<std::string>& writers) {
  return {reader, [=](std::string_view input) { read_as(reader, input); },
          [=] { return puzzle_seeds(reader, writers); }};
}

}  // namespace

layout::Measurer& plain_measurer() {
  static PlainMeasurer measurer;
  return measurer;
}

void use_document(const Document& document, std::size_t choice) {
  static const std::vector<Use> uses = all_uses();
  if (document.puzzle.grid.width() * document.puzzle.grid.height() > kLargestUsedGrid) return;
  for (std::size_t use = 0; use < uses.size(); ++use) {
    if (try_every_use || use == choice % uses.size()) accepted([&] { uses[use](document); });
  }
}

const Document& sample_document() {
  static const Document sample = [] {
    Document document{testing::puzzle_from({"CATS.", "A#O#.", "BOWLS", "S#E..", "..D.."})};
    for (const char* edit : {"clue 1A <i>Mousers</i>", "clue 1D Taxis", "letter r5c5 STAR", "bar r4c4 right",
                             "set r1c1 shape=circle", "pending OWL: Night bird"}) {
      run_edit(document, edit);
    }
    return document;
  }();
  return sample;
}

std::vector<Target> puzzle_targets() {
  std::vector<Target> targets{reader_target("gw", {"gw-json"}), reader_target("jpz", {"xml", "jpz-js"})};
  for (const std::string name : {"ipuz", "puz", "exolve", "xd", "cwd", "across-text", "xpf", "cfp", "qxw", "text",
                                 "xwordinfo", "nyt", "guardian", "amuse"}) {
    targets.push_back(reader_target(name, format_named(name).write ? std::vector{name} : std::vector<std::string>{}));
  }
  return targets;
}

std::vector<Target> all_targets() {
  std::vector<Target> all = puzzle_targets();
  for (const auto& more : {word_targets(), instruction_targets(), typed_targets()})
    all.insert(all.end(), more.begin(), more.end());
  return all;
}

std::vector<std::string> paths_in(std::string_view folder, std::string_view ending) {
  std::vector<std::string> paths;
  std::error_code absent;
  for (const auto& file : std::filesystem::directory_iterator(testing::project_path(folder), absent)) {
    if (file.is_regular_file() && file.path().string().ends_with(ending)) paths.push_back(file.path());
  }
  std::ranges::sort(paths);
  return paths;
}

std::vector<Bytes> files_in(std::string_view folder, std::string_view ending) {
  std::vector<Bytes> files = paths_in(folder, ending);
  for (Bytes& file : files) file = read_file(file);
  return files;
}

std::vector<Bytes> seeds_of(const Target& target) {
  std::vector<Bytes> seeds = files_in("fuzz/seeds/" + target.name);
  if (target.more_seeds) std::ranges::move(target.more_seeds(), std::back_inserter(seeds));
  return seeds;
}

}  // namespace gridwright::fuzz
