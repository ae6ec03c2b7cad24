#pragma once

#include <functional>

#include "studio/start/orders.hpp"

class QString;
class QWidget;

namespace gridwright::studio {

class Desk;

/// The choices for one kind of puzzle, beside a preview of what they make.
QWidget* make_maker_page(Desk& desk, Kind kind, const QString& title, const std::function<void()>& go_back);

}  // namespace gridwright::studio
