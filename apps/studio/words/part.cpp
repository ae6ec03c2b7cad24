#include "studio/words/part.hpp"

namespace gridwright::studio {

void add_word_lists(Workbench&) {}
QWidget* open_word_list(Desk&, const std::string&) { return nullptr; }

}  // namespace gridwright::studio
