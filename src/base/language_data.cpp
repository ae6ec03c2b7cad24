#include "base/language_data.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace gridwright {
namespace {

LanguageSource& host_source() {
  static LanguageSource source;
  return source;
}

std::string_view value_of(std::string_view text, std::string_view wanted) {
  for (const auto& [key, value] : key_values(text)) {
    if (key == wanted) return value;
  }
  return {};
}

}  // namespace

void supply_language_files(LanguageSource source) { host_source() = std::move(source); }

std::string_view language_file(std::string_view tag, std::string_view name, std::span<const EmbeddedFile> carried) {
  for (const std::string& folder : {std::string(tag), main_language(tag)}) {
    // A tag comes from a user's file, and must not lead a host to another folder.
    if (folder.find_first_of("./\\") != std::string::npos) continue;
    const std::string path = folder + "/" + std::string(name);
    if (const auto file = std::ranges::find(carried, path, &EmbeddedFile::name); file != carried.end())
      return file->bytes;
    if (const std::string_view bytes = host_source() ? host_source()(path) : ""; !bytes.empty()) return bytes;
  }
  return {};
}

std::vector<std::pair<std::string_view, std::string_view>> key_values(std::string_view text) {
  constexpr std::string_view kEquals = " = ";
  std::vector<std::pair<std::string_view, std::string_view>> pairs;
  for (const std::string_view line : split_lines(text)) {
    if (const std::size_t at = line.find(kEquals); at != std::string_view::npos && !line.starts_with('#'))
      pairs.emplace_back(line.substr(0, at), line.substr(at + kEquals.size()));
  }
  return pairs;
}

std::string_view language_fact(const Language& language, std::string_view key) {
  return value_of(language_file(language.tag, "language.txt"), key);
}

std::string main_language(std::string_view tag) {
  const std::string code = ascii_lower(tag.substr(0, tag.find_first_of("-_")));
  return code == "nb" || code == "nn" ? "no" : code;
}

std::string caption(const Language& language, std::string_view english_text) {
  return std::string(is_english(language) ? english_text
                                          : value_of(language_file(language.tag, "captions.txt"), english_text));
}

}  // namespace gridwright
