#pragma once

#include <span>

#include "formats/format.hpp"
#include "model/variables.hpp"
#include "web/script.hpp"

namespace gridwright {

/// Every format that can be written, print included.
std::span<const Format> writable_formats();

/// The format called `name`, or if that is empty, the one for the path's extension. Throws if there is none.
const Format& choose_writer(const std::string& path, std::string_view name = {});

/// What to store at `path`, with links that still reach the same files. A script writes in the format's place.
/// It obeys the document's variables and the `given` ones, which a .gw saves.
Written write_for(const std::string& path, const Document& document, const Format& format,
                  const std::optional<web::Script>& script = {}, const Variables& given = {});

}  // namespace gridwright
