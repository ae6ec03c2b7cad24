#pragma once

#include <QString>
#include <QVariant>
#include <functional>
#include <vector>

#include "model/picture.hpp"

class QComboBox;

namespace gridwright::studio {

/// Each item's text and value.
using Choices = std::vector<std::pair<QString, QVariant>>;

/// A list whose items change with the puzzle. Only the user's own choice is reported.
QComboBox* make_choice(const QString& name, const std::function<void(const QVariant&)>& chosen);
void show_choices(QComboBox* box, const Choices& choices, const QVariant& current);

/// As picture_named takes it.
QString picture_name(const Picture& picture);

}  // namespace gridwright::studio
