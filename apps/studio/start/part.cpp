#include "studio/start/part.hpp"

namespace gridwright::studio {

QWidget* make_start_window(Desk&) { return nullptr; }

}  // namespace gridwright::studio
