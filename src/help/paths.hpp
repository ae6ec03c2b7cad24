#pragma once

#include <optional>
#include <string>
#include <string_view>

// Paths inside a help tree. They start from the tree's folder and are parted by /. Nothing here touches the disk.
namespace gridwright::help {

inline constexpr std::size_t kLongestPath = 1000;

/// Why a topic can't have this path, as the end of a sentence: "which is absolute; ...".
std::optional<std::string> fault_of_path(std::string_view path);

/// Without empty steps and "." steps.
std::string join_paths(std::string_view folder, std::string_view path);
/// The way from `folder` to `path`, both as join_paths gives them; nothing unless `path` is in `folder`, or is it.
std::optional<std::string> path_from(std::string_view folder, std::string_view path);

struct Link {
  enum class Kind { Inside, Web, Refused };
  Kind kind = Kind::Refused;
  /// A file of the tree; an http, https or mailto address; or the reason for refusing.
  std::string target;
  std::string anchor;
  bool operator==(const Link&) const = default;
};

/// Where a link or a picture in the page `page` leads. It may go up with "..", but not out of the tree.
Link resolve_link(std::string_view page, std::string_view address);

}  // namespace gridwright::help
