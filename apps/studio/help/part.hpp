#pragma once

#include <string>

class QWidget;

namespace gridwright::studio {

class Desk;

/// The help window, not yet shown.
QWidget* make_help_window(Desk& desk);
/// Turns that window to a topic; "" is the first page.
void show_topic(QWidget* help_window, const std::string& topic);
/// The window for the file, not yet shown; null, at little cost, if it is not a help tree. Throws if it is a damaged
/// one.
QWidget* open_help_tree(Desk& desk, const std::string& path);

}  // namespace gridwright::studio
