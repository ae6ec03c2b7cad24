#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridwright {

/// How to read 01/02/2024.
enum class DateOrder { Unknown, DayFirst, MonthFirst };

/// YYYY-MM-DD, from that, "5 Jan 2024", "January 5, 2024", "5.1.2024" or "01/05/2024", with any time dropped. A bare
/// year, or a year and month, stays so. Nothing if it is no date; throws if the order is unknown and matters.
std::optional<std::string> parse_date(std::string_view text, DateOrder order = DateOrder::Unknown);

/// The first date in text such as "NY Times, Tue, Feb 02, 2016" or "nyt2016-02-02.puz"; empty if there is none.
std::string find_date(std::string_view text);

/// In local time.
std::string today();

}  // namespace gridwright
