#pragma once

#include <memory>

class QWidget;

namespace gridwright::studio {

class Desk;
class RecoveryCopy;

/// The start window, not yet shown.
QWidget* make_start_window(Desk& desk);
/// With the list that had been typed in it.
QWidget* recover_start_window(Desk& desk, std::unique_ptr<RecoveryCopy> copy);
/// Closes it, unless it holds a list that exists nowhere else.
void leave_start_window(QWidget* window);

}  // namespace gridwright::studio
