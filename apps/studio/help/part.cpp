#include "studio/help/part.hpp"

namespace gridwright::studio {

QWidget* make_help_window(Desk&) { return nullptr; }
void show_topic(QWidget*, const std::string&) {}
QWidget* open_help_tree(Desk&, const std::string&) { return nullptr; }

}  // namespace gridwright::studio
