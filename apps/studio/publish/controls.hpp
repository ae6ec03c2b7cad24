#pragma once

#include <QStringList>
#include <string_view>

class QWidget;

// Small controls that the start window, the book window and the publishing dialogs share.
namespace gridwright::studio {

/// Gives the text field of a form's setting a menu of usual values, which Alt+Down opens too.
void suggest_values(QWidget* form, std::string_view key, const QStringList& values);
QStringList usual_papers();

/// The text with nothing in it that a file's name can't have; `otherwise` if that leaves nothing.
QString as_file_name(const QString& text, const QString& otherwise);

}  // namespace gridwright::studio
