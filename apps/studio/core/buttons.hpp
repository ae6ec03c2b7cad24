#pragma once

#include <QString>
#include <functional>

#include "studio/core/icons.hpp"

class QPushButton;
class QToolButton;
class QWidget;

namespace gridwright::studio {

/// An exception from `run` is shown in a dialog.
QPushButton* make_button(const QString& text, std::function<void()> run, Icon picture = Icon::None);
/// Only the picture shows.
QToolButton* make_icon_button(const QString& name, Icon picture, std::function<void()> run = {});

/// A field takes effect when it is left, and a shortcut does not leave it.
void commit_focused_field(QWidget* window);

}  // namespace gridwright::studio
