#include "publish/book.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/gw/templates.hpp"
#include "formats/registry.hpp"
#include "layout/anonymous.hpp"
#include "layout/interruptible_measurer.hpp"
#include "model/links.hpp"
#include "model/settings/change.hpp"
#include "publish/print.hpp"
#include "publish/variables.hpp"

namespace gridwright {
namespace {

namespace fs = std::filesystem;

/// Orders "2" before "10", and ignores case.
std::string natural_key(std::string_view name) {
  std::string key;
  while (!name.empty()) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
    if (digits > 0 && digits < 20) key.append(20 - digits, '0');
    key += ascii_lower(name.substr(0, std::max<std::size_t>(digits, 1)));
    name.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  return key;
}

/// A folder's own files, then those of the folders in it. Links to folders are not followed, as they can loop.
void list_files(const fs::path& folder, std::vector<fs::path>& files) {
  std::set<std::tuple<bool, std::string, fs::path>> entries;
  std::error_code error, ignored;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    const bool inner = entry->is_directory(ignored) && !entry->is_symlink(ignored);
    if (name.starts_with('.') || name.ends_with('~') || name.ends_with(".bak") || name.ends_with(".book")) continue;
    if (inner || entry->is_regular_file(ignored)) entries.emplace(inner, natural_key(name), entry->path());
  }
  if (error) throw Error({folder}, "cannot read this folder: " + error.message());
  for (const auto& [inner, key, path] : entries) {
    if (inner) {
      list_files(path, files);
    } else {
      files.push_back(path);
    }
  }
}

/// "02_easy_ones" is "Easy ones".
std::string section_title(const fs::path& folder) {
  std::error_code ignored;
  const std::string name = preview_text(fs::weakly_canonical(folder, ignored).filename().string());
  std::string_view title = name;
  const std::size_t digits = title.find_first_not_of("0123456789"), start = title.find_first_not_of("0123456789 ._-");
  if (digits > 0 && digits <= 2 && start != std::string_view::npos && start > digits) title.remove_prefix(start);
  if (title.empty()) return {};
  const std::string first = to_upper(to_utf8(take_code_point(title)));
  return first + replace_all(title, "_", " ");
}

bool looks_like_a_puzzle(const std::string& path) {
  try {
    const Bytes bytes = read_file(path);
    const std::string name = ascii_lower(path);
    return std::ranges::any_of(puzzle_formats(), [&](const Format& format) {
      // Plain text and XML are as likely to be someone's notes.
      const auto named = [&](std::string_view end) { return name.ends_with(end) && end != ".txt" && end != ".xml"; };
      const bool guesses = format.name == "text";
      return format.read && (std::ranges::any_of(format.extensions, named) || (!guesses && format.recognises(bytes)));
    });
  } catch (const Error&) {
    return true;
  }
}

class Gatherer {
 public:
  explicit Gatherer(const std::function<Loaded(const std::string&)>& load) : load_(load) {}

  void add(const BookInput& input) {
    const std::size_t first = puzzles().size();
    std::error_code ignored;
    if (fs::is_directory(input.path, ignored)) {
      add_folder(input);
    } else if (!input.named_at.file.empty() && !fs::exists(input.path, ignored)) {
      throw Error(input.named_at, "there is no file or folder " + input.path);
    } else {
      add_file(input.path);
    }
    if (puzzles().size() == first) throw Error({input.path}, "this folder holds no puzzles that can be read");
    puzzles()[first].section = input.section;
  }

  GatheredBook finish(const layout::BookSettings& settings) && {
    for (const auto& [index, title] : folder_starts_) {
      if (folder_starts_.size() > 1) puzzles()[index].section = title;
    }
    result_.book.settings = settings;
    layout::translate_words(result_.book);
    return std::move(result_);
  }

 private:
  std::vector<layout::BookPuzzle>& puzzles() { return result_.book.puzzles; }

  void add_file(const std::string& path, bool in_folder = false) {
    Loaded loaded = load_(path);
    // Almost any line of words reads as a text grid.
    if (in_folder && loaded.format == "text" &&
        (loaded.document.puzzle.grid.height() < 2 || looks_like_a_puzzle(path))) {
      throw Error({path}, "it holds only plain text");
    }
    std::ranges::move(loaded.warnings, std::back_inserter(result_.warnings));
    Document& document = loaded.document;
    Diagnostics notes;
    try {
      check_variables(document, nullptr);
      if (std::optional<Document> withheld = withhold_answers(document, notes)) document = std::move(*withheld);
    } catch (const Error& error) {
      throw error.in_file(display_name(path));
    }
    for (Diagnostic& note : notes) result_.warnings.push_back({{display_name(path)}, std::move(note.message)});
    if (document.settings.print.manuscript.anonymous) document = layout::without_author(std::move(document));
    puzzles().push_back({display_name(path), std::move(document)});
  }

  void add_folder(const BookInput& input) {
    std::vector<fs::path> files;
    list_files(input.path, files);
    fs::path current;
    for (const fs::path& file : files) {
      try {
        add_file(file, true);
      } catch (const Error& error) {
        if (error.location().file.empty()) throw;  // the fault is in the options
        if (looks_like_a_puzzle(file)) {
          const std::string line =
              error.location().line > 0 ? "line " + std::to_string(error.location().line) + ": " : "";
          result_.left_out.push_back({{layout::FaultKind::LeftOut, "left out: " + line + error.message()}, file});
        } else {
          result_.warnings.push_back({{file}, "passed over, as it is not a puzzle"});
        }
        continue;
      }
      if (input.in_named_section || file.parent_path() == current) continue;
      current = file.parent_path();
      folder_starts_.emplace_back(puzzles().size() - 1, section_title(current));
    }
  }

  const std::function<Loaded(const std::string&)>& load_;
  GatheredBook result_;
  std::vector<std::pair<std::size_t, std::string>> folder_starts_;
};

}  // namespace

GatheredBook gather_book(const BookRecipe& recipe, const std::function<Loaded(const std::string& path)>& load) {
  Document scratch;
  for (const std::string& assignment : recipe.assignments) {
    if (trim(assignment).starts_with("web.variables")) change_setting(scratch, assignment);
  }
  for (const auto& [name, value] : scratch.settings.web.variables) check_variable_is_read(name, {});
  Gatherer gatherer(load);
  for (const BookInput& input : recipe.inputs) gatherer.add(input);
  return std::move(gatherer).finish(recipe.settings);
}

Loaded load_for_book(const BookRecipe& recipe, const std::string& path) {
  Loaded loaded = load_puzzle(path);
  loaded.document.home = home_of(path);
  if (loaded.document.is_template) loaded.document = start_from(std::move(loaded.document));
  for (const std::string& assignment : recipe.assignments) change_setting(loaded.document, assignment);
  return loaded;
}

BookJob book_job(const layout::Book& book) {
  layout::InterruptibleMeasurer measurer(shared_renderer());
  PrintJob job{.info = pdf_info(book.settings.title, book.settings.author)};
  layout::BookReport report = layout::lay_out_book(book, measurer, [&](const layout::Page& page) {
    job.order.push_back(job.pages.size());
    job.pages.push_back(page);
  });
  return {std::move(job), std::move(report)};
}

PrintedBook print_book(const layout::Book& book) {
  Renderer& renderer = shared_renderer();
  const std::unique_ptr<PdfWriter> pdf = renderer.start_pdf(pdf_info(book.settings.title, book.settings.author));
  layout::BookReport report =
      layout::lay_out_book(book, renderer, [&](const layout::Page& page) { pdf->add_page(page); });
  return {pdf->finish(), std::move(report)};
}

}  // namespace gridwright
