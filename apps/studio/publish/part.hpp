#pragma once

#include <memory>
#include <string>

class QWidget;

namespace gridwright::studio {

class Desk;
class RecoveryCopy;
class Workbench;

/// Printing, exporting and books.
void add_publishing(Workbench& bench);
/// The window for the file, not yet shown; null, at little cost, if it is not a book. Throws if it is a damaged one.
QWidget* open_book(Desk& desk, const std::string& path);
QWidget* recover_book(Desk& desk, std::unique_ptr<RecoveryCopy> copy);

}  // namespace gridwright::studio
