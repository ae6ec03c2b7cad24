#pragma once

#include <functional>

#include "formats/format.hpp"
#include "publish/book_file.hpp"

namespace gridwright {

struct GatheredBook {
  layout::Book book;
  Diagnostics warnings;                     // from reading
  std::vector<layout::BookFault> left_out;  // damaged puzzles in folders
};

/// Reads a recipe's puzzles with `load`. Folders are searched to any depth, in natural order; where there are several
/// and the recipe names no section for them, each becomes one. A file that was named and can't be read throws.
GatheredBook gather_book(const BookRecipe& recipe, const std::function<Loaded(const std::string& path)>& load);

struct PrintedBook {
  Bytes pdf;
  layout::BookReport report;
};

PrintedBook print_book(const layout::Book& book);

}  // namespace gridwright
