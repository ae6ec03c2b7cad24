#pragma once

#include <string>
#include <string_view>

// A spreadsheet's number formats, such as "d mmmm yyyy" and "0%" (ECMA-376, part 1, 18.8.31).
namespace gridwright::formats {

/// The code that a workbook means by this number without saying; empty for General.
std::string_view builtin_number_format(int id);

bool is_date_format(std::string_view code);

/// As a sheet in English shows it. Dates are days since 1900, or since 1904 in workbooks from old Macs.
std::string show_number(double value, std::string_view code, bool from_1904 = false);

}  // namespace gridwright::formats
