#pragma once

#include <functional>
#include <string>
#include <vector>

#include "studio/core/workbench.hpp"

namespace gridwright::studio {

/// The pool that the puzzle links to, or else the user's usual one; none if neither is there.
std::vector<std::string> chosen_pools(const Document& document);

/// Lets the user link the puzzle to a pool, old or new. `then` follows if it ends up with one.
void choose_pool(Workbench& bench, const std::function<void()>& then = {});

/// Asks for a name, and makes an empty pool there. A pool that is there already is kept as it is.
void ask_new_pool(QWidget* parent, const std::string& language, const std::function<void(const std::string&)>& made);

}  // namespace gridwright::studio
