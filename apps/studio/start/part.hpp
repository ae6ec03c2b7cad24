#pragma once

class QWidget;

namespace gridwright::studio {

class Desk;

/// The start window, not yet shown.
QWidget* make_start_window(Desk& desk);

}  // namespace gridwright::studio
