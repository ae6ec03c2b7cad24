#include "formats/registry.hpp"

#include "formats/gw/gw.hpp"
#include "formats/text_grid.hpp"

namespace gridwright {

std::span<const Format> puzzle_formats() {
  static const std::vector<Format> formats = [] {
    std::vector<Format> all = gw_formats();
    all.push_back(text_grid_format());
    return all;
  }();
  return formats;
}

Loaded read_puzzle(std::string_view bytes, const std::string& name, const ReadOptions& options) {
  for (const Format& format : puzzle_formats()) {
    if (!format.recognises || !format.recognises(bytes)) continue;
    try {
      Loaded loaded = format.read(bytes, options);
      loaded.format = format.name;
      for (Diagnostic& warning : loaded.warnings) warning.location.file = name;
      return loaded;
    } catch (const Error& error) {
      throw error.in_file(name);
    }
  }
  throw Error({name}, bytes.empty() ? "the file is empty" : "this is not a puzzle in any format that Gridwright reads");
}

Loaded load_puzzle(const std::string& path, const ReadOptions& options) {
  return read_puzzle(read_file(path), display_name(path), options);
}

}  // namespace gridwright
