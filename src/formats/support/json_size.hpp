#pragma once

#include <cstddef>
#include <string_view>

namespace gridwright::formats {

/// Throws if the JSON has more than `limit` values, a number of millions. It builds none of them, so it is quick.
void check_json_size(std::string_view text, std::size_t limit);

}  // namespace gridwright::formats
