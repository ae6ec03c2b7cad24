#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "base/json.hpp"
#include "model/document.hpp"

// What every Gridwright file has, whatever its kind: one JSON object that says what it is, zipped or bare.
namespace gridwright::gw {

/// The newest version of the format that we understand, and the oldest that understands what we write.
inline constexpr int kFormatVersion = 1, kLeastVersion = 1;

enum class Packing { Zipped, Bare };

struct Identity {
  std::string kind;  // "puzzle", "template", "distributable"
  int version = kFormatVersion;
};

struct Container {
  Identity identity;
  /// The top object, less its identity and its members.
  Json::Object content;
  std::vector<Attachment> members;
};

/// Costs next to nothing on files that are neither ZIP nor JSON.
bool is_container(std::string_view bytes, Packing packing);
/// Throws if the file is damaged or needs a later version.
Container read_container(std::string_view bytes);
/// Throws rather than write what is too large to be read again.
Bytes write_container(Container container, Packing packing);

/// No other member may have this name.
inline constexpr std::string_view kMainMember = "gridwright.json";

}  // namespace gridwright::gw
