#include "studio/publish/part.hpp"

namespace gridwright::studio {

void add_publishing(Workbench&) {}
QWidget* open_book(Desk&, const std::string&) { return nullptr; }

}  // namespace gridwright::studio
