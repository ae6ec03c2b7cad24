#pragma once

#include <optional>
#include <string>

#include "base/error.hpp"
#include "model/document.hpp"

namespace gridwright {

bool has_links(const Document& document);

/// The home of a document stored at `path`: the folder of the file itself, should `path` be a symbolic link.
/// For "-", a pipe or a device it is the working directory.
Home home_of(const std::string& path);

/// The link that reaches `target`, a path as a user would type it here, from the document's home.
std::string link_to(const Document& document, const std::string& target);

/// The document as it should be saved at `path`, with links that still reach the same files.
Document saved_as(Document document, const std::string& path);

// Paths that can be opened from the working directory; nothing if there is no such link. The files may be missing.
std::optional<std::string> linked_word_list(const Document& document);
std::optional<std::string> linked_clue_pool(const Document& document);

/// A warning for each link whose target is missing.
Diagnostics missing_links(const Document& document);

}  // namespace gridwright
