#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/delimited.hpp"

namespace gridwright {

bool is_workbook(std::string_view bytes);
/// The text of an .xlsx file's first visible sheet that has any. Throws if it is damaged.
std::vector<TableRow> read_workbook(std::string_view bytes);
/// That sheet as TSV, with each row on the line of its own number.
std::string workbook_text(std::string_view bytes);

}  // namespace gridwright
