#include "help/shelf.hpp"

#include <algorithm>
#include <filesystem>

#include "base/folders.hpp"
#include "base/strings.hpp"

namespace gridwright::help {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxShelfBytes = std::size_t{1} << 20;

void save_shelf(const std::vector<std::string>& paths) {
  const fs::path file = shelf_file();
  if (file.empty()) throw Error("you have no home folder in which to list your help trees");
  std::string text = "# Your help trees, a path to a line.\n";
  for (const std::string& path : paths) text.append(path) += '\n';
  std::error_code reported_by_the_save;
  fs::create_directories(file.parent_path(), reported_by_the_save);
  replace_file(file.string(), text);
}

}  // namespace

std::string shelf_file() {
  const std::string folder = user_folder(UserFolder::Data);
  return folder.empty() ? "" : folder + "/help-trees.txt";
}

std::string shelf_path(const std::string& path) {
  std::error_code error;
  const fs::path full = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : full.string();
}

std::vector<std::string> shelved_trees() {
  std::error_code ignored;
  if (!fs::is_regular_file(shelf_file(), ignored)) return {};
  const Bytes text = read_file(shelf_file(), kMaxShelfBytes);
  std::vector<std::string> paths;
  for (const std::string_view line : split_lines(text)) {
    if (line.starts_with('/') && std::ranges::count(paths, line) == 0) paths.emplace_back(line);
  }
  return paths;
}

bool shelve(const std::string& tree_path) {
  std::string path = shelf_path(tree_path);
  if (path.find_first_of("\r\n") != std::string::npos)
    throw Error({path}, "a help tree's path can't hold a line break");
  std::vector<std::string> paths = shelved_trees();
  if (std::ranges::count(paths, path) > 0) return false;
  paths.push_back(std::move(path));
  save_shelf(paths);
  return true;
}

bool unshelve(const std::string& tree_path) {
  std::vector<std::string> paths = shelved_trees();
  const std::string unwanted = shelf_path(tree_path);
  if (std::erase_if(paths, [&](const std::string& path) { return shelf_path(path) == unwanted; }) == 0) return false;
  save_shelf(paths);
  return true;
}

void Shelf::add(const std::string& tree_path) {
  try {
    handbooks.push_back(Handbook::open(tree_path));
  } catch (const Error& error) {
    failures.push_back({error.location(), error.message()});
  }
}

Shelf open_shelf() {
  Shelf shelf{{Handbook::manual()}};
  try {
    for (const std::string& path : shelved_trees()) shelf.add(path);
  } catch (const Error& error) {
    shelf.failures.push_back({error.location(), error.message()});
  }
  return shelf;
}

std::optional<Found> look_up(std::span<const Handbook> handbooks, std::string_view name) {
  for (std::size_t i = 0; i < handbooks.size(); ++i) {
    if (std::optional<Placed> placed = find_topic(handbooks[i].tree(), name)) return Found{i, std::move(*placed)};
  }
  return std::nullopt;
}

}  // namespace gridwright::help
