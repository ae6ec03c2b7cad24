#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridwright::vocabulary {

struct Row {
  int line = 0;
  std::vector<std::string> cells;
};

bool is_workbook(std::string_view bytes);
/// The text of an .xlsx file's first visible sheet that has any. Throws if it is damaged.
std::vector<Row> read_workbook(std::string_view bytes);

}  // namespace gridwright::vocabulary
