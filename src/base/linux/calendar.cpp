#include "base/calendar.hpp"

namespace gridwright {

std::tm local_time(std::time_t moment) {
  std::tm parts{};
  ::localtime_r(&moment, &parts);
  return parts;
}

std::tm universal_time(std::time_t moment) {
  std::tm parts{};
  ::gmtime_r(&moment, &parts);
  return parts;
}

}  // namespace gridwright
