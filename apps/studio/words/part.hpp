#pragma once

#include <string>

class QWidget;

namespace gridwright::studio {

class Desk;
class Workbench;

/// Commands that open the word list editor.
void add_word_lists(Workbench& bench);
/// The window for the file, not yet shown; null, at little cost, if it is not a word list. Throws if it is a damaged
/// one.
QWidget* open_word_list(Desk& desk, const std::string& path);

}  // namespace gridwright::studio
