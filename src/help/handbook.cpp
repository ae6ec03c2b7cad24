#include "help/handbook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "base/embedded.hpp"
#include "base/encoding.hpp"
#include "base/folders.hpp"
#include "base/strings.hpp"
#include "formats/support/text.hpp"
#include "help/markdown.hpp"
#include "help/paths.hpp"

namespace gridwright {
std::span<const EmbeddedFile> manual_pages();
std::span<const EmbeddedFile> manual_pictures();
}  // namespace gridwright

namespace gridwright::help {
namespace {

namespace fs = std::filesystem;

constexpr const char* kManualTree = "manual.gwh.json";
constexpr std::size_t kMaxTreeBytes = std::size_t{16} << 20;

const EmbeddedFile* manual_file(std::string_view file) {
  const std::optional<std::string> picture = path_from("images", file);
  const std::span<const EmbeddedFile> files = picture ? manual_pictures() : manual_pages();
  const auto found = std::ranges::find(files, picture ? std::string_view(*picture) : file, &EmbeddedFile::name);
  return found == files.end() ? nullptr : &*found;
}

void add_unlisted_pages(Tree& tree) {
  std::vector<std::string> names;
  for (const EmbeddedFile& page : manual_pages()) {
    if (page.name.ends_with(".md")) names.emplace_back(page.name.substr(0, page.name.rfind('.')));
  }
  for (const Placed& placed : all_topics(tree)) std::erase(names, placed.topic->name);
  std::ranges::sort(names);
  for (const std::string& name : names) {
    const std::string file = name + ".md", parent = name.substr(0, name.find('-'));
    const std::vector<Section> sections = sections_of(manual_file(file)->bytes);
    add_topic(tree, {name, sections.empty() ? "" : sections[0].heading, file},
              {find_topic(tree, parent) ? parent : ""});
  }
}

std::string extension_of(std::string_view file) { return ascii_lower(fs::path(file).extension().string()); }

bool is_program(const std::string& path) {
  if (formats::is_one_of(extension_of(path), {".desktop", ".exe", ".bat", ".msi", ".jar", ".appimage"})) return true;
  // The desktop goes by content too. Whether the file is executable says little, since on a FAT disk all are.
  std::string head(4096, '\0');
  std::ifstream(path, std::ios::binary).read(head.data(), static_cast<std::streamsize>(head.size()));
  return head.starts_with("#!") || head.starts_with("\177ELF") ||
         (page_type(path) == PageType::Other && formats::contains(head, "[Desktop Entry]"));
}

}  // namespace

PageType page_type(std::string_view file) {
  const std::string extension = extension_of(file);
  if (extension == ".md" || extension == ".markdown") return PageType::Markdown;
  return extension == ".txt" || extension == ".json" ? PageType::Text : PageType::Other;
}

const std::string& title_of(const Topic& topic) { return topic.title.empty() ? topic.name : topic.title; }

bool is_tree_file(const std::string& path) {
  std::error_code error;
  if (fs::file_size(path, error) > kMaxTreeBytes || error) return false;
  return is_tree(read_file(path));
}

Handbook::Handbook(LoadedTree loaded, std::string path) : loaded_(std::move(loaded)), path_(std::move(path)) {
  if (is_manual()) return;
  std::error_code error;
  folder_ = fs::canonical(path_, error).parent_path().string();
  if (error) throw Error({path_}, "cannot read: " + error.message());
  for (Diagnostic& warning : loaded_.warnings) warning.location.file = path_;
}

Handbook Handbook::manual() {
  LoadedTree loaded = read_tree(manual_file(kManualTree)->bytes);
  add_unlisted_pages(loaded.tree);
  return {std::move(loaded), ""};
}

Handbook Handbook::open(const std::string& path) {
  std::error_code ignored;
  if (path.empty() || path == "-" || fs::is_other(path, ignored)) {
    throw Error({display_name(path)}, "a help tree must be a file, since its paths start from its folder");
  }
  try {
    return {read_tree(read_file(path, kMaxTreeBytes)), path};
  } catch (const Error& error) {
    throw error.in_file(path);
  }
}

Handbook Handbook::create(const std::string& path, const std::string& title) {
  std::error_code ignored;
  if (path == "-" || fs::exists(path, ignored))
    throw Error({path}, "a new help tree needs a file that is not there yet");
  replace_file(path, write_tree({title}, extension_of(path) == ".json" ? gw::Packing::Bare : gw::Packing::Zipped));
  return open(path);
}

std::string Handbook::title() const {
  return tree().title.empty() ? fs::path(path_).filename().string() : tree().title;
}

void Handbook::edit(const std::function<void(Tree&)>& change) {
  if (is_manual()) throw Error("the manual can't be changed");
  const FolderLock lock(folder_);
  Handbook changed = open(path_);
  try {
    change(changed.loaded_.tree);
    const Bytes bytes = write_tree(changed.tree(), changed.loaded_.packing);
    if (bytes.size() > kMaxTreeBytes)
      throw Error(fmt::format("it would be over the limit of {} MB", kMaxTreeBytes >> 20));
    replace_file(path_, bytes);
  } catch (const Error& error) {
    throw error.in_file(path_);
  }
  *this = std::move(changed);
}

std::optional<std::string> Handbook::file_at(const std::string& disk_path) const {
  if (is_manual()) return std::nullopt;
  std::error_code error;
  // follow_links too, since weakly_canonical leaves a link to a missing file as it is, and a save would go through it.
  fs::path real = fs::weakly_canonical(fs::absolute(follow_links(disk_path), error), error);
  if (error) return std::nullopt;
  return path_from(join_paths(folder_, ""), join_paths(real.string(), ""));
}

std::string Handbook::locate(const std::string& file) const {
  if (is_manual()) throw Error("the manual is inside the program, and has no files to open or change");
  if (const std::optional<std::string> fault = fault_of_path(file)) {
    throw Error({path_}, fmt::format("the file is {}, {}", formats::in_quotes(file), *fault));
  }
  const std::optional<std::string> real = file_at(folder_ + "/" + file);
  if (!real) throw Error({path_}, fmt::format("\"{}\" leaves the help tree through a symbolic link", file));
  return folder_ + "/" + *real;
}

std::string Handbook::locate_existing(const std::string& file) const {
  std::string path = locate(file);
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored))
    throw Error({path_}, fmt::format("there is no file \"{}\" in {}", file, folder_));
  return path;
}

bool Handbook::has(const std::string& file) const {
  if (is_manual()) return manual_file(file) != nullptr;
  try {
    locate_existing(file);
    return true;
  } catch (const Error&) {
    return false;
  }
}

Bytes Handbook::read(const std::string& file, std::size_t limit) const {
  if (!is_manual()) return read_file(locate_existing(file), limit);
  if (const EmbeddedFile* found = manual_file(file)) return Bytes(found->bytes);
  throw Error(fmt::format("the manual has no file \"{}\"", file));
}

std::string Handbook::text(const std::string& file) const try {
  return decode_text(read(file, kMaxPageBytes));
} catch (const Error& error) {
  throw error.in_file(file);
}

void Handbook::write(const std::string& file, std::string_view bytes) const {
  const fs::path path = locate(file);
  std::error_code reported_by_the_save;
  fs::create_directories(path.parent_path(), reported_by_the_save);
  replace_file(path.string(), bytes);
}

std::string Handbook::path_to_open(const std::string& file) const {
  std::string path = locate_existing(file);
  if (is_program(path)) throw Error({path_}, fmt::format("\"{}\" is a program, and help opens only documents", file));
  return path;
}

}  // namespace gridwright::help
