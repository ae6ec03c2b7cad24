#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/document.hpp"

namespace gridwright::help {

inline constexpr std::size_t kMaxTopics = 10'000;
inline constexpr int kMaxTopicDepth = 32;

struct Topic {
  /// What programs look it up by, whatever its case. It has no spaces, and no other topic of the tree has it.
  std::string name;
  std::string title;
  /// In the topic's folder; empty for a topic that only groups others.
  std::string file;
  /// The topic's folder, from its parent's, or from the tree file's for a topic at the top. Empty for the same one.
  std::string path;
  std::vector<Topic> topics;
  Extras extras;
  bool operator==(const Topic&) const = default;
};

struct Tree {
  std::string title;
  std::vector<Topic> topics;
  UnknownContent unknown;
  bool operator==(const Tree&) const = default;
};

/// A topic with what follows from its place in the tree. It is good until the tree changes.
struct Placed {
  const Topic* topic = nullptr;
  const Topic* parent = nullptr;  // null at the top
  int depth = 0;
  std::size_t position = 0;  // among its parent's topics
  /// From the tree's folder. `file` is empty if the topic has none.
  std::string folder, file;
};

/// Each topic before those under it.
std::vector<Placed> all_topics(const Tree& tree);
std::optional<Placed> find_topic(const Tree& tree, std::string_view name);

/// Throws, naming the topic, on a bad or repeated name, a path that could leave the tree, or a tree past the limits.
void check_tree(const Tree& tree);

/// A name for a topic with this title that the tree does not have yet: "house-style", "house-style-2".
std::string unused_name(const Tree& tree, std::string_view title);

struct Place {
  std::string parent;                   // a topic's name; empty for the top
  std::optional<std::size_t> position;  // from 0; last if unset or too large
};

// Each of these throws, and changes nothing, if a topic is not there or the result would fail check_tree.

void add_topic(Tree& tree, Topic topic, const Place& place);
/// Takes the name, title, file and path of `fields`.
void change_topic(Tree& tree, std::string_view name, const Topic& fields);
/// With the topics under it. Its path is rewritten to reach the same folder, where that lies in the new parent's.
void move_topic(Tree& tree, std::string_view name, const Place& place);
/// With the topics under it. Their files stay.
void remove_topic(Tree& tree, std::string_view name);

}  // namespace gridwright::help
