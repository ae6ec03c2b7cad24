#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "model/extras.hpp"
#include "model/ids.hpp"

namespace gridwright {

/// Immutable bytes that copies of a puzzle share, so that undo snapshots stay cheap.
class SharedBytes {
 public:
  SharedBytes() = default;
  explicit SharedBytes(std::string bytes) : bytes_(std::make_shared<const std::string>(std::move(bytes))) {}
  std::string_view view() const { return bytes_ ? std::string_view(*bytes_) : std::string_view(); }
  bool operator==(const SharedBytes& other) const { return bytes_ == other.bytes_ || view() == other.view(); }

 private:
  std::shared_ptr<const std::string> bytes_;
};

struct Picture {
  PictureId id{};
  std::string name;
  std::string file_name;   // what it was imported from; never opened again
  std::string media_type;  // "image/png"
  std::vector<std::string> categories;
  SharedBytes data;
  Extras extras;
  bool operator==(const Picture&) const = default;
};

/// A picture laid on the grid. Lengths are in cells, from the corner where reading starts.
struct Placement {
  PictureId picture{};
  double x = 0, y = 0, width = 1, height = 1;
  bool in_front = false;
  bool visible = true;
  bool solution_only = false;
  Extras extras;
  bool operator==(const Placement&) const = default;
};

struct Pictures {
  std::vector<Picture> library;
  std::vector<Placement> placements;
  bool operator==(const Pictures&) const = default;
};

}  // namespace gridwright
