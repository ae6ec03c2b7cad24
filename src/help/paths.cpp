#include "help/paths.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace gridwright::help {
namespace {

/// On any system, since trees are passed around.
bool is_absolute(std::string_view path) {
  return path.starts_with('/') || path.starts_with('\\') || (path.size() > 1 && path[1] == ':');
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const char* digits = text.data() + at + 1;
    const bool escaped =
        text[at] == '%' && at + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    decoded += escaped ? static_cast<char>(byte) : text[at];
    if (escaped) at += 2;
  }
  return decoded;
}

Link refuse(std::string_view address, std::string_view reason) {
  return {Link::Kind::Refused, "the link to \"" + std::string(address) + "\" " + std::string(reason)};
}

}  // namespace

std::optional<std::string> fault_of_path(std::string_view path) {
  if (is_absolute(path)) return "which is absolute; a help tree's paths start from the parent topic's folder";
  if (std::ranges::count(split(replace_all(path, "\\", "/"), '/'), "..") > 0) {
    return "and \"..\" is refused in a help tree";
  }
  if (path.find('\\') != std::string_view::npos) return "whose folders should be parted by /";
  if (!is_valid_utf8(path) || std::ranges::any_of(path, [](unsigned char c) { return c < ' ' || c == 0x7F; })) {
    return "which holds a control character or is not UTF-8";
  }
  return std::nullopt;
}

std::string join_paths(std::string_view folder, std::string_view path) {
  std::string joined;
  for (const std::string_view part : {folder, path}) {
    for (const std::string_view step : split(part, '/')) {
      if (!step.empty() && step != ".") joined.append(joined.empty() ? "" : "/").append(step);
    }
  }
  return joined;
}

std::optional<std::string> path_from(std::string_view folder, std::string_view path) {
  if (folder.empty()) return std::string(path);
  if (path == folder) return "";
  if (!path.starts_with(folder) || path[folder.size()] != '/') return std::nullopt;
  return std::string(path.substr(folder.size() + 1));
}

Link resolve_link(std::string_view page, std::string_view address) {
  if (const std::size_t end = address.find_first_of(":/#?"); end != std::string_view::npos && address[end] == ':') {
    const std::string scheme = ascii_lower(address.substr(0, end));
    if (scheme == "http" || scheme == "https" || scheme == "mailto") return {Link::Kind::Web, std::string(address)};
    return refuse(address, "is neither a file of the help tree nor a web address");
  }
  const std::size_t hash = address.find('#');
  const std::string anchor = hash == std::string_view::npos ? "" : percent_decoded(address.substr(hash + 1));
  const std::string path = percent_decoded(address.substr(0, hash));
  if (path.empty()) return {Link::Kind::Inside, std::string(page), anchor};
  if (is_absolute(path)) return refuse(address, "leaves the help tree");

  std::vector<std::string> steps;
  const std::string whole = join_paths(page.substr(0, page.rfind('/') + 1), path);
  for (const std::string_view step : split(whole, '/')) {
    if (step != "..") {
      steps.emplace_back(step);
    } else if (steps.empty()) {
      return refuse(address, "leaves the help tree");
    } else {
      steps.pop_back();
    }
  }
  std::string target = join(steps, "/");
  if (target.empty() || fault_of_path(target)) return refuse(address, "names no file of the help tree");
  return {Link::Kind::Inside, std::move(target), anchor};
}

}  // namespace gridwright::help
