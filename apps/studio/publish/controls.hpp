#pragma once

#include <QStringList>
#include <functional>
#include <string_view>

#include "studio/core/icons.hpp"

class QPushButton;
class QToolButton;
class QWidget;

// Small controls that the start window, the book window and the publishing dialogs share.
namespace gridwright::studio {

/// An exception from `run` is shown in a dialog.
QPushButton* make_button(const QString& text, std::function<void()> run, Icon picture = Icon::None);
/// Only the picture shows.
QToolButton* make_icon_button(const QString& name, Icon picture, std::function<void()> run);

/// A field takes effect when it is left, and a shortcut does not leave it.
void commit_focused_field(QWidget* window);

/// Gives the text field of a form's setting a menu of usual values, which Alt+Down opens too.
void suggest_values(QWidget* form, std::string_view key, const QStringList& values);
QStringList usual_papers();

/// The text with nothing in it that a file's name can't have; `otherwise` if that leaves nothing.
QString as_file_name(const QString& text, const QString& otherwise);

}  // namespace gridwright::studio
