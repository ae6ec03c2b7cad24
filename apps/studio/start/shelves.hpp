#pragma once

class QWidget;

// The start window's two lists. Each is read again whenever its window comes to the front.
namespace gridwright::studio {

class Desk;

QWidget* make_recent_files(Desk& desk);
/// The user's own, and then the built-in ones.
QWidget* make_templates(Desk& desk);

}  // namespace gridwright::studio
