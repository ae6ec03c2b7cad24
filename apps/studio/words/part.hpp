#pragma once

#include <memory>
#include <string>

class QWidget;

namespace gridwright::studio {

class Desk;
class RecoveryCopy;
class Workbench;

/// Commands that open the word list editor.
void add_word_lists(Workbench& bench);
/// The window for the file, not yet shown; null, at little cost, if it is not a word list. Throws if it is a damaged
/// one.
QWidget* open_word_list(Desk& desk, const std::string& path);
QWidget* recover_word_list(Desk& desk, std::unique_ptr<RecoveryCopy> copy);

}  // namespace gridwright::studio
