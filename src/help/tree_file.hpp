#pragma once

#include "base/error.hpp"
#include "formats/gw/container.hpp"
#include "help/tree.hpp"

// A tree's file is packed and versioned as a .gw is, with the kind "help-tree".
namespace gridwright::help {

struct LoadedTree {
  Tree tree;
  gw::Packing packing = gw::Packing::Bare;
  Diagnostics warnings;
};

/// Whether it says that it is one, though read_tree may refuse it.
bool is_tree(std::string_view bytes);
/// Throws if the file is damaged, is of another kind, needs a later version or fails check_tree.
LoadedTree read_tree(std::string_view bytes);
/// Puts back whatever read_tree did not understand. Throws if the tree fails check_tree.
Bytes write_tree(const Tree& tree, gw::Packing packing = gw::Packing::Bare);

}  // namespace gridwright::help
