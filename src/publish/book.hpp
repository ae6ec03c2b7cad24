#pragma once

#include <functional>

#include "formats/format.hpp"
#include "publish/book_file.hpp"
#include "publish/print_job.hpp"

namespace gridwright {

struct GatheredBook {
  layout::Book book;
  Diagnostics warnings;                     // from reading
  std::vector<layout::BookFault> left_out;  // damaged puzzles in folders
};

/// Reads a recipe's puzzles with `load`. Folders are searched to any depth, in natural order; where there are several
/// and the recipe names no section for them, each becomes one. A file that was named and can't be read throws.
GatheredBook gather_book(const BookRecipe& recipe, const std::function<Loaded(const std::string& path)>& load);

/// A puzzle for gather_book, with the recipe's settings applied.
Loaded load_for_book(const BookRecipe& recipe, const std::string& path);

struct PrintedBook {
  Bytes pdf;
  layout::BookReport report;
};

PrintedBook print_book(const layout::Book& book);

struct BookJob {
  PrintJob job;
  layout::BookReport report;
};

/// The same pages, kept for a preview. The work can be interrupted.
BookJob book_job(const layout::Book& book);

}  // namespace gridwright
