#include "formats/sources.hpp"

#include <algorithm>
#include <filesystem>

#include "formats/summary.hpp"
#include "formats/workbook.hpp"

namespace gridwright {

namespace fs = std::filesystem;

std::vector<Source> list_sources(const std::vector<std::string>& paths) {
  std::vector<Source> sources;
  for (const std::string& path : paths) {
    std::error_code problem, ignored;
    if (!fs::is_directory(path, ignored)) {
      sources.push_back({path});
      continue;
    }
    const auto start = std::ssize(sources);
    for (fs::recursive_directory_iterator at(path, problem), end; !problem && at != end; at.increment(problem)) {
      if (at->path().filename().string().starts_with('.')) {
        at.disable_recursion_pending();
      } else if (at->is_regular_file(ignored)) {
        sources.push_back({at->path().string(), true});
      }
    }
    if (problem) throw Error({path}, "cannot read: " + problem.message());
    std::ranges::sort(sources.begin() + start, sources.end(), {}, &Source::path);
  }
  return sources;
}

bool is_puzzle(std::string_view bytes) {
  if (is_office_file(bytes)) return false;
  const std::span<const Format> formats = puzzle_formats();
  return std::ranges::any_of(formats, [&](const Format& format) {
    return format.name != "text" && format.recognises && format.recognises(bytes);
  });
}

std::optional<Document> read_solved_puzzle(std::string_view bytes, const Source& source, const ReadOptions& options,
                                           Diagnostics& warnings) {
  const std::string name = display_name(source.path);
  try {
    Loaded loaded = read_puzzle(bytes, name, options);
    if (!summarise(loaded.document).locked) return std::move(loaded.document);
    warnings.push_back({{name}, "skipped, as its answers are locked"});
  } catch (const Error& error) {
    if (!source.found) throw;
    warnings.push_back({error.location(), "skipped: " + error.message()});
  }
  return std::nullopt;
}

}  // namespace gridwright
