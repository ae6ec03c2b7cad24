#pragma once

#include <string>

class QWidget;

namespace gridwright::studio {

class Desk;

/// For the book file at `path`, or a new book; not yet shown. Throws if the file can't be read.
QWidget* make_book_window(Desk& desk, const std::string& path = {});

}  // namespace gridwright::studio
