#pragma once

#include <ctime>

namespace gridwright {

std::tm local_time(std::time_t moment);
std::tm universal_time(std::time_t moment);

}  // namespace gridwright
