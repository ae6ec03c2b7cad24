#pragma once

#include <QColor>

class QWidget;

namespace gridwright::studio {

enum class Appearance { System, Light, Dark };

/// Sets the whole application's style and palette.
void apply_theme(Appearance appearance);

/// Colours that the palette lacks. Ask while painting, since the theme can change.
enum class Hue { Accent, Muted, Line, Backdrop, Good, Warning, Danger };
QColor hue(Hue which);

/// The style sheet's classes. Primary is for a window's one main button, and Banner for a QFrame or a QLabel.
enum class Look { Plain, Title, Heading, Muted, Good, Warning, Danger, Primary, Banner };
void set_look(QWidget* widget, Look look);

}  // namespace gridwright::studio
