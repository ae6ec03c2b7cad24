#pragma once

#include <functional>

#include "help/tree_file.hpp"

namespace gridwright::help {

inline constexpr std::size_t kMaxPageBytes = std::size_t{4} << 20, kMaxPictureBytes = std::size_t{32} << 20;

/// What Gridwright can show itself, by the file's extension. Anything else is for another program.
enum class PageType { Markdown, Text, Other };
PageType page_type(std::string_view file);

/// The topic's title, or else its name.
const std::string& title_of(const Topic& topic);

/// Whether the file is meant as a help tree, sound or not. Its content decides.
bool is_tree_file(const std::string& path);

/// A help tree with its files, which are named by their paths from the tree's folder. No file outside that folder is
/// ever read, written or named, whatever symbolic links it holds.
class Handbook {
 public:
  /// The manual, which the program carries inside it. A page that its tree does not list joins it: under the topic
  /// `a` if it is `a-b.md`, and otherwise at the end.
  static Handbook manual();
  static Handbook open(const std::string& path);
  /// Writes an empty tree, zipped unless the name ends in .json. Throws if there is a file there already.
  static Handbook create(const std::string& path, const std::string& title);

  const Tree& tree() const { return loaded_.tree; }
  const Diagnostics& warnings() const { return loaded_.warnings; }
  /// The tree's file; empty for the manual.
  const std::string& path() const { return path_; }
  bool is_manual() const { return path_.empty(); }
  /// The tree's title, or else its file's name.
  std::string title() const;

  /// Reads the tree again, so as not to undo another program's changes, then changes and saves it. Nothing changes
  /// if `change` throws.
  void edit(const std::function<void(Tree&)>& change);

  bool has(const std::string& file) const;
  /// These throw if the file is missing, too large or outside the tree.
  Bytes read(const std::string& file, std::size_t limit) const;
  /// As UTF-8, whatever its encoding.
  std::string text(const std::string& file) const;
  /// Makes the file's folders if need be.
  void write(const std::string& file, std::string_view bytes) const;

  /// The absolute path to hand to the program that is registered for the file's type. Throws also for the manual's
  /// files, which are not on the disk, and for programs and launchers, which would be run and not shown.
  std::string path_to_open(const std::string& file) const;
  /// The tree's name for a file on the disk; nothing if that is outside the tree's folder.
  std::optional<std::string> file_at(const std::string& disk_path) const;
  /// Absolute, and free of symbolic links; empty for the manual.
  const std::string& folder() const { return folder_; }

 private:
  Handbook(LoadedTree loaded, std::string path);
  std::string locate(const std::string& file) const;
  std::string locate_existing(const std::string& file) const;

  LoadedTree loaded_;
  std::string path_, folder_;
};

}  // namespace gridwright::help
