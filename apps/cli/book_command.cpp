#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/folders.hpp"
#include "base/strings.hpp"
#include "base/terminal.hpp"
#include "cli/input.hpp"
#include "cli/json_report.hpp"
#include "publish/book.hpp"

namespace gridwright::cli {
namespace {

constexpr std::string_view kBookPrefix = "book.";

/// Those of input_options that mean the same for each puzzle of a book.
Options puzzle_options() {
  Options options = input_options();
  std::erase_if(options, [](const Option& option) {
    return option.names == "--title" || option.names == "--author" || option.names == "--paper" ||
           option.names == "--sheets";
  });
  return options;
}

/// The command line has the last word over a book file.
BookRecipe recipe_from(const Arguments& arguments) {
  BookRecipe recipe;
  for (const std::string& path : arguments.all("INPUT")) {
    if (ascii_lower(path).ends_with(".book")) {
      read_book_file(read_file(path), path, recipe);
    } else {
      recipe.inputs.push_back({path});
    }
  }
  for (const std::string key : {"title", "author", "trim"}) {
    if (const auto value = arguments.text("--" + key)) set_book_option(recipe.settings, key, decode_text(*value));
  }
  if (arguments.has("--large-print")) recipe.settings.large_print = true;
  for (const std::string& assignment : arguments.all("--set")) {
    const std::size_t equals = assignment.find('=');
    if (assignment.starts_with(kBookPrefix) && equals != std::string::npos) {
      const std::string key = assignment.substr(kBookPrefix.size(), equals - kBookPrefix.size());
      set_book_option(recipe.settings, trim(key), decode_text(assignment.substr(equals + 1)));
    } else {
      recipe.assignments.push_back(assignment);
    }
  }
  return recipe;
}

GatheredBook gather(const Arguments& arguments) {
  const BookRecipe recipe = recipe_from(arguments);
  Arguments for_puzzles;
  for (const Option& option : puzzle_options()) {
    if (arguments.has(option.names)) for_puzzles.add(option.names, arguments.all(option.names));
  }
  for_puzzles.add("--set", recipe.assignments);
  return gather_book(recipe, [&](const std::string& path) { return load_input(path, for_puzzles); });
}

void show(const layout::BookFault& found) {
  const std::string message = (found.page > 0 ? fmt::format("page {}: ", found.page) : "") + found.fault.message;
  if (layout::is_error(found.fault.kind)) {
    report_error(Error({found.source}, "error: " + message));
  } else {
    warn({{{found.source}, message}});
  }
}

Report json_of(const layout::Book& book, const layout::BookReport& report) {
  const auto page = [](int number) { return number > 0 ? Report(number) : Report(); };
  Report::Array puzzles, faults;
  for (std::size_t i = 0; i < book.puzzles.size(); ++i) {
    const layout::PuzzlePlace& place = report.places[i];
    puzzles.emplace_back(Report::Object{{"file", book.puzzles[i].source},
                                        {"title", book.puzzles[i].document.puzzle.metadata.title},
                                        {"page", place.page},
                                        {"pages", place.pages},
                                        {"solution_page", page(place.solution_page)}});
  }
  for (const layout::BookFault& found : report.faults) {
    faults.emplace_back(Report::Object{{"kind", layout::fault_name(found.fault.kind)},
                                       {"severity", layout::is_error(found.fault.kind) ? "error" : "warning"},
                                       {"file", found.source.empty() ? Report() : Report(found.source)},
                                       {"page", page(found.page)},
                                       {"message", found.fault.message}});
  }
  return Report::Object{{"pages", report.pages},
                        {"gutter_inches", report.gutter / layout::kInch},
                        {"puzzles", std::move(puzzles)},
                        {"preflight", std::move(faults)}};
}

ExitStatus make_book(const Arguments& arguments) {
  const std::string output = arguments.text("--output").value_or("-");
  if (output == "-" && (arguments.has("--json") || is_terminal(StandardStream::Output))) {
    throw Error("name the PDF with -o FILE.pdf");
  }
  // A slip such as `-o *.puz` must not write over a puzzle.
  if (output != "-" && !is_device_name(output) && !ascii_lower(output).ends_with(".pdf")) {
    throw Error({output}, "a book is a PDF, so its name should end in .pdf");
  }
  const GatheredBook gathered = gather(arguments);
  warn(gathered.warnings);
  PrintedBook printed = print_book(gathered.book);
  std::vector<layout::BookFault>& faults = printed.report.faults;
  faults.insert(faults.begin(), gathered.left_out.begin(), gathered.left_out.end());
  std::ranges::for_each(faults, show);

  const bool refused = arguments.has("--strict") && !faults.empty();
  if (refused) {
    report_error(Error("nothing was written, because --strict allows no faults"));
  } else if (output == "-") {
    write_standard_output(printed.pdf);
  } else {
    replace_file(output, printed.pdf);
  }
  if (arguments.has("--json")) print_json(json_of(gathered.book, printed.report));
  const bool unfit = std::ranges::any_of(faults, [](const auto& found) { return layout::is_error(found.fault.kind); });
  return refused || unfit ? ExitStatus::No : ExitStatus::Done;
}

const Registration registration([] {
  return Command{
      "book", "Make many puzzles into one print-ready PDF",
      Options{{"INPUT", "", "Puzzles, folders of them, or a .book file", true, true},
              {"-o,--output", "FILE", "Write the PDF here"},
              {"--trim", "SIZE", "The page size: 6x9, 7x10, 8x10, 8.5x11 (the default), a5, a4 or any other"},
              {"--title", "TEXT", "The book's title"},
              {"--author", "TEXT", "The book's author"},
              {"--large-print", "", "Set clues in 16 points or more"},
              {"--strict", "", "Write nothing if the preflight finds any fault"},
              {"--json", "", "Print the page numbers and the preflight for programs"}} +
          puzzle_options(),
      make_book};
});

}  // namespace
}  // namespace gridwright::cli
