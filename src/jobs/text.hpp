#pragma once

#include "base/json.hpp"
#include "base/strings.hpp"

// Small parts of jobs' text and reports.
namespace gridwright::jobs {

/// As UTF-8, with ? for each control character but a tab or a line break.
std::string without_controls(std::string_view text);
/// With a space for each tab and line break.
std::string one_line(std::string_view text);
/// A line for `info`, with its name in a column; nothing if the value is empty.
std::string info_line(std::string_view name, std::string_view value);

Json::Array array_of(const auto& items) { return Json::Array(items.begin(), items.end()); }

}  // namespace gridwright::jobs
