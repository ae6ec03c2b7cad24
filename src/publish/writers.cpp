#include "publish/writers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "formats/registry.hpp"
#include "model/links.hpp"
#include "publish/pages.hpp"
#include "publish/print.hpp"

namespace gridwright {

std::span<const Format> writable_formats() {
  static const std::vector<Format> formats = [] {
    std::vector<Format> all;
    std::ranges::copy_if(puzzle_formats(), std::back_inserter(all), [](const Format& format) { return format.write; });
    std::ranges::copy(print_formats(), std::back_inserter(all));
    std::ranges::copy(page_formats(), std::back_inserter(all));
    return all;
  }();
  return formats;
}

const Format& choose_writer(const std::string& path, std::string_view name) {
  const std::string wanted = ascii_lower(name.empty() ? path : "." + std::string(name));
  const Format* best = nullptr;
  std::size_t longest = 0;  // so that ".gw.json" wins over ".json"
  std::vector<std::string> known;
  for (const Format& format : writable_formats()) {
    if (!name.empty() && wanted.substr(1) == format.name) return format;
    if (!name.empty()) known.emplace_back(format.name);
    for (const std::string_view extension : format.extensions) {
      if (name.empty()) known.emplace_back(extension);
      if (wanted.ends_with(extension) && extension.size() > longest) {
        best = &format;
        longest = extension.size();
      }
    }
  }
  if (best) return *best;
  if (!name.empty()) throw Error(fmt::format("cannot write \"{}\"; the formats are {}", name, join(known, ", ")));
  throw Error({path}, fmt::format("its extension names no format; use one of {}, or --to FORMAT", join(known, " ")));
}

Written write_for(const std::string& path, const Document& document, const Format& format,
                  const std::optional<web::Script>& script) {
  const auto write = [&](const Document& final) { return script ? write_page(final, *script) : format.write(final); };
  return has_links(document) ? write(saved_as(document, path)) : write(document);
}

}  // namespace gridwright
