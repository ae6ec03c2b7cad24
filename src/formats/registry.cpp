#include "formats/registry.hpp"

#include <algorithm>

#include "base/codes.hpp"
#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "formats/builtin.hpp"
#include "formats/cwd/cwd.hpp"
#include "formats/gw/gw.hpp"
#include "formats/support/text.hpp"
#include "formats/text_grid.hpp"

namespace gridwright {
namespace {

constexpr std::size_t kMaxWarnings = 50;
constexpr char kUnknown[] = "this is not a puzzle in any format that Gridwright reads";

/// The name has no say in what a file is, but it shows what its owner expected.
std::string why_unreadable(std::string_view bytes, const std::string& name) {
  const std::string head = formats::text_head(bytes), lower_name = ascii_lower(name);
  const auto mentions = [&](std::string_view maker) { return formats::contains(head, maker); };
  if (trim(head).empty() && bytes.size() < 4096) return "the file is empty";
  if (mentions("Arctan Computer Ventures") || mentions("WordPuzzle Pro") || mentions("The Crossword Companion")) {
    return "this is a WordPuzzle Pro file, whose layout was never published; export the puzzle from that program in "
           "an open format, such as Across Lite text or a plain text grid, and open that";
  }
  if (lower_name.ends_with(".ccw") || (formats::contains(bytes, {"\0", 1}) && mentions("Crossword Compiler"))) {
    return "this looks like Crossword Compiler's own .ccw, whose layout is not public; export it from that program as "
           "Crossword Compiler XML, and open that";
  }
  return lower_name.ends_with(".puz") ? kUnknown + std::string("; a .puz has ACROSS&DOWN near its start") : "";
}

[[noreturn]] void refuse(std::string_view bytes, const std::string& name, const ReadOptions& options) {
  if (const std::string why = why_unreadable(bytes, name); !why.empty()) throw Error({}, why, Code::UnknownFormat);
  try {
    decode_text(Bytes(bytes), options.encoding);
  } catch (const Error& error) {
    throw Error(error.location(), kUnknown + (", or " + error.message()), error.code(), error.diagnostic().parameter);
  }
  throw Error({}, kUnknown, Code::UnknownFormat);
}

const Format* format_of(std::string_view bytes) {
  for (const Format& format : puzzle_formats()) {
    if (format.recognises && format.recognises(bytes)) return &format;
  }
  return nullptr;
}

void name_warnings(Diagnostics& warnings, const std::string& name) {
  if (warnings.size() > kMaxWarnings) {
    warnings[kMaxWarnings] = {{}, "and " + counted(warnings.size() - kMaxWarnings, "more warning")};
    warnings.resize(kMaxWarnings + 1);
  }
  for (Diagnostic& warning : warnings) warning.location.file = name;
}

}  // namespace

std::span<const Format> puzzle_formats() {
  static const std::vector<Format> known = [] {
    using namespace formats;
    // Those with a signature come first, then those known by a telling line, and last the one with neither.
    const Format others[] = {puz_format(),      jpz_format(),    jpz_xml_format(),   jpz_script_format(),
                             ipuz_format(),     xpf_format(),    crossfire_format(), across_text_format(),
                             qxw_format(),      exolve_format(), cwd::format(),      xd_format(),
                             text_grid_format()};
    std::vector<Format> all = gw_formats();
    all.insert(all.end(), std::begin(others), std::end(others));
    return all;
  }();
  return known;
}

Loaded read_puzzle(std::string_view bytes, const std::string& name, const ReadOptions& options) try {
  const Format* format = format_of(bytes);
  if (!format && !options.encoding.empty()) format = format_of(preview_text(bytes, options.encoding));
  if (!format) refuse(bytes, name, options);
  Loaded loaded = format->read(bytes, options);
  loaded.format = format->name;
  name_warnings(loaded.warnings, name);
  return loaded;
} catch (const Error& error) {
  throw error.in_file(name);
}

Loaded load_puzzle(const std::string& path, const ReadOptions& options) {
  return read_puzzle(read_file(path), display_name(path), options);
}

}  // namespace gridwright
