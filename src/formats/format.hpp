#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"
#include "model/document.hpp"

namespace gridwright {

struct ReadOptions {
  /// For formats that don't name their language.
  std::optional<Language> language;
  /// For text that is neither UTF-8 nor marked.
  std::string encoding;
  /// Unlocks a scrambled .puz.
  std::string key;
};

struct Loaded {
  Document document;
  Diagnostics warnings;
  std::string format;  // set by the registry
};

struct Written {
  Bytes bytes;
  Diagnostics losses;  // "3 pictures dropped: .puz has none"
  Diagnostics notes;   // what was added or moved to suit the format, with nothing lost
};

/// One way to store a puzzle. Its functions throw Error with the line or place; the registry adds the file's name.
struct Format {
  std::string_view name;  // for --to
  std::string_view description;
  std::vector<std::string_view> extensions;  // with the dot; they choose the writer, never the reader
  /// These two are null where the format is only written.
  bool (*recognises)(std::string_view bytes) = nullptr;
  Loaded (*read)(std::string_view bytes, const ReadOptions& options) = nullptr;
  /// Null where the format is only read. Throws rather than yield a different puzzle.
  Written (*write)(const Document& document) = nullptr;
};

}  // namespace gridwright
