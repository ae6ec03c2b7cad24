#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace gridwright {

struct ArchiveMember {
  std::string name;  // only ever a label: nothing is unpacked to disk
  Bytes bytes;
  bool operator==(const ArchiveMember&) const = default;
};

bool is_zip(std::string_view bytes);
/// The names in a ZIP archive, without unpacking anything; none if it is damaged.
std::vector<std::string> zip_member_names(std::string_view bytes);
/// Every file of a ZIP archive. Throws if it is damaged or would unpack to more than kMaxFileBytes.
std::vector<ArchiveMember> read_zip(std::string_view bytes);
/// The same members always give the same bytes.
Bytes write_zip(std::span<const ArchiveMember> members);

}  // namespace gridwright
