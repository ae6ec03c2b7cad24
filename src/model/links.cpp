#include "model/links.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "base/files.hpp"

namespace gridwright {
namespace {

namespace fs = std::filesystem;

/// Absolute, and free of symbolic links as far as it exists.
fs::path real_path(const fs::path& path) {
  std::error_code failed;
  const fs::path absolute = fs::absolute(path.empty() ? "." : path, failed);
  const fs::path real = fs::weakly_canonical(absolute, failed);
  return failed ? absolute.lexically_normal() : real;
}

std::optional<std::string> resolve(const Document& document, const std::string& link) {
  if (link.empty()) return std::nullopt;
  return (real_path(document.home.folder) / link).lexically_normal().string();
}

}  // namespace

bool has_links(const Document& document) { return document.settings.links != Links{}; }

Home home_of(const std::string& path) {
  std::error_code missing;
  if (path == "-" || fs::is_other(fs::status(path, missing))) return {};
  return {real_path(follow_links(path)).parent_path().string()};
}

std::string link_to(const Document& document, const std::string& target) {
  if (target.empty()) return {};
  const fs::path folder = real_path(document.home.folder);
  const fs::path typed = (real_path(".") / target).lexically_normal();
  // A symbolic link on the way may be the short way to the target, or a detour to a folder that is near by.
  const std::string as_typed = typed.lexically_relative(folder).generic_string();
  const std::string direct =
      (real_path(typed.parent_path()) / typed.filename()).lexically_relative(folder).generic_string();
  return as_typed.starts_with("../") && direct.size() < as_typed.size() ? direct : as_typed;
}

Document saved_as(Document document, const std::string& path) {
  const Home home = home_of(path);
  if (real_path(home.folder) == real_path(document.home.folder)) return document;
  const std::string word_list = linked_word_list(document).value_or("");
  const std::string clue_pool = linked_clue_pool(document).value_or("");
  document.home = home;
  document.settings.links = {link_to(document, word_list), link_to(document, clue_pool)};
  return document;
}

std::optional<std::string> linked_word_list(const Document& document) {
  return resolve(document, document.settings.links.word_list);
}

std::optional<std::string> linked_clue_pool(const Document& document) {
  return resolve(document, document.settings.links.clue_pool);
}

Diagnostics missing_links(const Document& document) {
  Diagnostics warnings;
  const auto check = [&](const char* what, const std::optional<std::string>& path) {
    std::error_code unreachable;
    if (!path || fs::exists(*path, unreachable)) return;
    warnings.push_back({{}, fmt::format("the linked {} is missing: {}", what, *path)});
  };
  check("word list", linked_word_list(document));
  check("clue pool", linked_clue_pool(document));
  return warnings;
}

}  // namespace gridwright
