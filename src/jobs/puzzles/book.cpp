#include "publish/book.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/folders.hpp"
#include "base/strings.hpp"
#include "jobs/inputs.hpp"
#include "jobs/saving.hpp"
#include "jobs/table.hpp"

namespace gridwright::jobs {
namespace {

constexpr std::string_view kBookPrefix = "book.";

/// The request has the last word over a book file.
BookRecipe recipe_from(const Call& call) {
  BookRecipe recipe;
  for (const std::string& path : call.all("inputs")) {
    if (ascii_lower(path).ends_with(".book")) {
      read_book_file(read_file(path), path, recipe);
    } else {
      recipe.inputs.push_back({path});
    }
  }
  for (const std::string key : {"title", "author", "trim"}) {
    if (const auto value = call.text(key)) set_book_option(recipe.settings, key, decode_text(*value));
  }
  if (call.has("large-print")) recipe.settings.large_print = true;
  for (const std::string& assignment : call.all("set")) {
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

GatheredBook gather(const Call& call) {
  const BookRecipe recipe = recipe_from(call);
  Call for_puzzles = call;
  for (const char* of_the_book : {"title", "author"}) for_puzzles.values.erase(of_the_book);
  for_puzzles.values["set"] = recipe.assignments;
  return gather_book(recipe, [&](const std::string& path) { return load_input(for_puzzles, path); });
}

void show_fault(const Call& call, const layout::BookFault& found) {
  const std::string message = (found.page > 0 ? fmt::format("page {}: ", found.page) : "") + found.fault.message;
  layout::is_error(found.fault.kind) ? call.fail({found.source}, "error: " + message)
                                     : call.tell({{found.source}, message});
}

Json json_of(const layout::Book& book, const layout::BookReport& report) {
  const auto page = [](int number) { return number > 0 ? Json(number) : Json(); };
  Json::Array puzzles, faults;
  for (std::size_t i = 0; i < book.puzzles.size(); ++i) {
    const layout::PuzzlePlace& place = report.places[i];
    puzzles.emplace_back(Json::Object{{"file", book.puzzles[i].source},
                                      {"title", book.puzzles[i].document.puzzle.metadata.title},
                                      {"page", place.page},
                                      {"pages", place.pages},
                                      {"solution_page", page(place.solution_page)}});
  }
  for (const layout::BookFault& found : report.faults) {
    faults.emplace_back(Json::Object{{"kind", layout::fault_name(found.fault.kind)},
                                     {"severity", layout::is_error(found.fault.kind) ? "error" : "warning"},
                                     {"file", found.source.empty() ? Json() : Json(found.source)},
                                     {"page", page(found.page)},
                                     {"message", found.fault.message}});
  }
  return Json::Object{{"pages", report.pages},
                      {"gutter_inches", report.gutter / layout::kInch},
                      {"puzzles", std::move(puzzles)},
                      {"preflight", std::move(faults)}};
}

Status make_book(const Call& call) {
  const std::string output = call.text("output").value_or("-");
  if (output == "-" && call.host().print && (call.wants_report() || call.host().prints_for_people)) {
    throw Error({}, "name a file for the PDF", Code::MissingValue, "output");
  }
  // A slip such as `-o *.puz` must not write over a puzzle.
  if (output != "-" && !is_device_name(output) && !ascii_lower(output).ends_with(".pdf")) {
    throw Error({output}, "a book is a PDF, so its name should end in .pdf");
  }
  check_destination(call, {output});
  const GatheredBook gathered = gather(call);
  call.warn(gathered.warnings);
  PrintedBook printed = print_book(gathered.book);
  std::vector<layout::BookFault>& faults = printed.report.faults;
  faults.insert(faults.begin(), gathered.left_out.begin(), gathered.left_out.end());
  for (const layout::BookFault& fault : faults) show_fault(call, fault);

  const bool refused = call.has("strict") && !faults.empty();
  if (refused) call.tell(Error({}, "allows no faults, so nothing was written", Code::BadValue, "strict").diagnostic());
  if (!refused) save(call, {output}, printed.pdf);
  call.answer(json_of(gathered.book, printed.report));
  const bool unfit = std::ranges::any_of(faults, [](const auto& found) { return layout::is_error(found.fault.kind); });
  return refused || unfit ? Status::No : Status::Done;
}

}  // namespace

Job book_job() {
  Parameters for_puzzles = input_parameters();
  std::erase_if(for_puzzles, [](const Parameter& parameter) {
    return std::ranges::count(alternatives("title|author|paper|sheets"), parameter.key) > 0;
  });
  const Parameters own{input("inputs", "INPUT", "Puzzles, folders of them, or a .book file").positional().repeatable(),
                       output("output", "FILE", "Write the PDF here").or_letter('o'),
                       text("trim", "SIZE", "The page size: 6x9, 7x10, 8x10, 8.5x11 (the default), a5, a4 or any other")
                           .such_as("6x9|7x10|8x10|8.5x11|a5|a4"),
                       text("title", "TEXT", "The book's title"),
                       text("author", "TEXT", "The book's author"),
                       flag("large-print", "Set clues in 16 points or more"),
                       flag("strict", "Write nothing if the preflight finds any fault"),
                       kForce,
                       kJson};
  return {"book", "Make many puzzles into one print-ready PDF", own + for_puzzles, make_book};
}

}  // namespace gridwright::jobs
