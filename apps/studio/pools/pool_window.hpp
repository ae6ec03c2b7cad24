#pragma once

#include <string>

class QWidget;

namespace gridwright::studio {

class Desk;

/// Throws if the pool can't be opened.
QWidget* make_pool_window(Desk& desk, const std::string& path);

}  // namespace gridwright::studio
