#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace gridwright {

/// A file's bytes, which last as long as `owner`.
struct MappedFile {
  std::string_view bytes;
  std::shared_ptr<const void> owner;
};

/// Maps an ordinary file into memory, and reads anything else, "-" included. Throws as read_file does.
MappedFile map_file(const std::string& path);

/// The first few bytes of an ordinary file, which tell its kind; empty for a pipe or a file that can't be read.
std::string file_head(const std::string& path);

}  // namespace gridwright
