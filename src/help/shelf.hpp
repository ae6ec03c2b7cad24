#pragma once

#include "help/handbook.hpp"

// The trees that a user has added, which the command line and the studio both look in.
namespace gridwright::help {

/// The file that lists them, a path to a line; empty if the user has no home.
std::string shelf_file();

/// A tree's path as that list has it: absolute, and free of symbolic links.
std::string shelf_path(const std::string& path);
/// In the order that they were added. Their files may be gone.
std::vector<std::string> shelved_trees();
/// Each returns whether the list changed.
bool shelve(const std::string& tree_path);
bool unshelve(const std::string& tree_path);

struct Shelf {
  /// The manual, and then the user's trees.
  std::vector<Handbook> handbooks;
  /// One for each tree that could not be opened, which is its location.
  Diagnostics failures;

  /// To one or the other. The user's list does not change.
  void add(const std::string& tree_path);
};
Shelf open_shelf();

struct Found {
  std::size_t handbook = 0;
  Placed placed;
};
/// The first of the handbooks to have a topic of that name.
std::optional<Found> look_up(std::span<const Handbook> handbooks, std::string_view name);

}  // namespace gridwright::help
