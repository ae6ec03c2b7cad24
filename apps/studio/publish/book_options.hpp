#pragma once

#include <functional>

#include "publish/book_file.hpp"

class QWidget;

// Forms that change a recipe, which must outlive them.
namespace gridwright::studio {

/// The title, the copyright and the instructions.
QWidget* make_book_matter_form(BookRecipe& recipe, const std::function<void()>& changed);
/// The pages, the print settings for every puzzle, and the headings.
QWidget* make_book_layout_form(BookRecipe& recipe, const std::function<void()>& changed);

}  // namespace gridwright::studio
