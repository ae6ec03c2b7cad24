#include "clues/dates.hpp"

#include <fmt/core.h>

#include <chrono>
#include <ctime>
#include <span>
#include <vector>

#include "base/calendar.hpp"
#include "base/codes.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"

namespace gridwright {
namespace {

/// A number, or a month's name.
struct Part {
  int value = 0;
  std::size_t digits = 0;
  bool is_month() const { return digits == 0 && value > 0; }
  bool is_year() const { return digits == 4; }
  bool is_small() const { return digits == 1 || digits == 2; }
};

int month_named(std::string_view word) {
  constexpr std::string_view kMonths[] = {"january", "february", "march",     "april",   "may",      "june",
                                          "july",    "august",   "september", "october", "november", "december"};
  for (int month = 0; month < 12 && word.size() >= 3; ++month) {
    if (kMonths[month].starts_with(word)) return month + 1;
  }
  return 0;
}

/// Other words, such as weekdays and the "th" of "5th", are passed over.
std::vector<Part> parts_of(std::string_view written) {
  const std::string text = ascii_lower(written);
  const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
  std::vector<Part> parts;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    const bool number = is_digit(text[at]);
    end = at + 1;
    if (!number && !is_letter(text[at])) continue;
    while (end < text.size() && (number ? is_digit(text[end]) : is_letter(text[end]))) ++end;
    const std::string_view word = std::string_view(text).substr(at, end - at);
    if (number) parts.push_back({static_cast<int>(parse_integer(word.substr(0, 8)).value_or(0)), word.size()});
    if (const int month = month_named(word)) parts.push_back({month});
  }
  return parts;
}

std::optional<std::string> date_of(int year, int month, int day) {
  using namespace std::chrono;
  const year_month_day date(std::chrono::year(year), std::chrono::month(static_cast<unsigned>(month)),
                            std::chrono::day(static_cast<unsigned>(day)));
  return date.ok() ? std::optional(fmt::format("{:04}-{:02}-{:02}", year, month, day)) : std::nullopt;
}

/// Two digits are read as spreadsheets read them.
int year_of(const Part& part) { return part.is_year() ? part.value : part.value + (part.value < 30 ? 2000 : 1900); }

/// The forms that can be read in only one way.
std::optional<std::string> plain_date(std::span<const Part> parts) {
  if (!parts.empty() && parts[0].digits == 8) {
    return date_of(parts[0].value / 10000, parts[0].value / 100 % 100, parts[0].value % 100);
  }
  if (parts.size() < 3) return std::nullopt;
  const Part &first = parts[0], &second = parts[1], &third = parts[2];
  if (first.is_year() && (second.is_small() || second.is_month()) && third.is_small()) {
    return date_of(first.value, second.value, third.value);
  }
  if (!third.is_year() && third.digits != 2) return std::nullopt;
  if (first.is_month() && second.is_small()) return date_of(year_of(third), first.value, second.value);
  if (first.is_small() && second.is_month()) return date_of(year_of(third), second.value, first.value);
  return std::nullopt;
}

}  // namespace

std::optional<std::string> parse_date(std::string_view text, DateOrder order) {
  const std::vector<Part> parts = parts_of(text = trim(text));
  if (std::optional<std::string> date = plain_date(parts)) return date;
  if (parts.size() == 1 && parts[0].is_year() && text.size() == 4) return std::string(text);
  if (parts.size() == 1 && parts[0].digits == 5 && text.size() == 5) {
    // A spreadsheet's count of days, which is what an unformatted date is saved as.
    using namespace std::chrono;
    const year_month_day date(sys_days(year(1899) / 12 / 30) + days(parts[0].value));
    return date_of(static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
                   static_cast<int>(static_cast<unsigned>(date.day())));
  }
  if (parts.size() == 2 && parts[0].is_year() && parts[1].value >= 1 && parts[1].value <= 12) {
    return fmt::format("{}-{:02}", parts[0].value, parts[1].value);
  }
  if (parts.size() < 3 || !parts[0].is_small() || !parts[1].is_small() ||
      (!parts[2].is_year() && parts[2].digits != 2)) {
    return std::nullopt;
  }
  std::optional<std::string> day_first = date_of(year_of(parts[2]), parts[1].value, parts[0].value);
  std::optional<std::string> month_first = date_of(year_of(parts[2]), parts[0].value, parts[1].value);
  if (order == DateOrder::MonthFirst) return month_first;
  // Only those who put the day first write it with full stops.
  if (order == DateOrder::DayFirst || !month_first || text.find('.') <= 2) return day_first;
  if (!day_first || day_first == month_first) return month_first;
  throw Error(
      {},
      fmt::format("the date {} could be {} or {}; say whether dates are dmy or mdy", text, *day_first, *month_first),
      Code::Ambiguous, "dates");
}

std::string find_date(std::string_view text) {
  const std::vector<Part> parts = parts_of(text);
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const std::optional<std::string> date = plain_date(std::span(parts).subspan(at));
    if (date && *date > "1900" && *date < "2200") return *date;
  }
  return {};
}

std::string today() {
  const std::tm local = local_time(std::time(nullptr));
  return date_of(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday).value_or("");
}

}  // namespace gridwright
