#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "help/shelf.hpp"
#include "jobs/table.hpp"

namespace gridwright::jobs {
namespace {

help::Handbook open_tree(const Call& call) {
  help::Handbook handbook = help::Handbook::open(*call.text("tree"));
  call.warn(handbook.warnings());
  return handbook;
}

/// The files may be written later, so this is no error.
void warn_of_missing_files(const Call& call, const help::Handbook& handbook, const std::vector<std::string>& known) {
  for (const help::Placed& placed : help::all_topics(handbook.tree())) {
    if (placed.file.empty() || handbook.has(placed.file) || std::ranges::count(known, placed.file) > 0) continue;
    call.warn({{{handbook.path()},
                fmt::format("the topic \"{}\" needs \"{}\", which the tree's folder lacks", placed.topic->name,
                            placed.file)}});
  }
}

Status edit_tree(const Call& call, const std::function<void(help::Tree&)>& change) {
  help::Handbook handbook = open_tree(call);
  std::vector<std::string> old_files;
  for (help::Placed& placed : help::all_topics(handbook.tree())) old_files.push_back(std::move(placed.file));
  handbook.edit(change);
  warn_of_missing_files(call, handbook, old_files);
  return Status::Done;
}

help::Topic with_fields(help::Topic topic, const Call& call) {
  topic.name = call.text("name").value_or(topic.name);
  topic.title = call.text("title").value_or(topic.title);
  topic.file = call.text("file").value_or(topic.file);
  topic.path = call.text("path").value_or(topic.path);
  return topic;
}

help::Place chosen_place(const Call& call, const std::string& usual_parent) {
  help::Place place{call.text("under").value_or(usual_parent)};
  if (const auto at = call.integer("at")) place.position = static_cast<std::size_t>(*at - 1);
  return place;
}

Status new_tree(const Call& call) {
  help::Handbook::create(*call.text("tree"), call.text("title").value_or(""));
  return Status::Done;
}

Status add_topic(const Call& call) {
  const help::Topic topic = with_fields({*call.text("topic")}, call);
  const help::Place place = chosen_place(call, "");
  return edit_tree(call, [&](help::Tree& tree) { help::add_topic(tree, topic, place); });
}

void set_topic(help::Tree& tree, const std::string& name, const Call& call) {
  const std::optional<help::Placed> old = help::find_topic(tree, name);
  if (call.has("under") || call.has("at") || !old) {
    help::move_topic(tree, name, chosen_place(call, old && old->parent ? old->parent->name : ""));
  }
  help::change_topic(tree, name, with_fields(*help::find_topic(tree, name)->topic, call));
}

Status set_fields(const Call& call) {
  if (const std::optional<std::string> name = call.text("topic")) {
    return edit_tree(call, [&](help::Tree& tree) { set_topic(tree, *name, call); });
  }
  const bool wants_topic = std::ranges::any_of(std::array{"name", "file", "path", "under", "at"},
                                               [&](const char* option) { return call.has(option); });
  if (wants_topic || !call.has("title")) throw Error("name a topic; the tree itself has only a title");
  return edit_tree(call, [&](help::Tree& tree) { tree.title = *call.text("title"); });
}

Status remove_topic(const Call& call) {
  return edit_tree(call, [&](help::Tree& tree) { help::remove_topic(tree, *call.text("topic")); });
}

Status list_topics(const Call& call) {
  std::string text;
  Json::Array rows;
  if (!call.has("tree")) {
    for (const std::string& path : help::shelved_trees()) {
      text.append(path) += '\n';
      rows.emplace_back(path);
    }
  } else {
    const help::Handbook handbook = open_tree(call);
    warn_of_missing_files(call, handbook, {});
    for (const help::Placed& placed : help::all_topics(handbook.tree())) {
      const help::Topic& topic = *placed.topic;
      text +=
          fmt::format("{:{}}{}\t{}\t{}\n", "", 2 * placed.depth, topic.name, collapse_space(topic.title), placed.file);
      rows.emplace_back(Json::Object{{"name", topic.name},
                                     {"title", topic.title},
                                     {"parent", placed.parent ? Json(placed.parent->name) : Json()},
                                     {"file", placed.file.empty() ? Json() : Json(placed.file)}});
    }
  }
  call.answer(Json::Object{{call.has("tree") ? "topics" : "trees", std::move(rows)}}, text);
  return Status::Done;
}

Status register_tree(const Call& call) {
  help::shelve(open_tree(call).path());
  return Status::Done;
}

Status forget_tree(const Call& call) {
  if (help::unshelve(*call.text("tree"))) return Status::Done;
  call.warn({{{*call.text("tree")}, "this tree is not registered; `gridwright topics list` shows those that are"}});
  return Status::No;
}

}  // namespace

Jobs topic_jobs() {
  constexpr Parameter kTree = output("tree", "TREE", "The help tree's file").positional();
  constexpr Parameter kTopic = text("topic", "NAME", "The one word that the topic is looked up by").positional();
  const Parameters fields{
      text("title", "TEXT", "What readers see it as"),
      input("file", "FILE", "Its page or other file, in its folder"),
      {"path", Parameter::Type::Folder, "DIR", "Its folder, from its parent's; by default the same one"},
      text("under", "NAME", "Its parent; \"\" for the top"),
      integer("at", 1, help::kMaxTopics, "Its place under that parent, from 1; by default last")};
  const Parameters setting{kTree, text("topic", "NAME", "The topic; without it, the tree").optional_positional(),
                           text("name", "NAME", "Its new name")};
  return {{"topics", "Make and edit help trees of your own"},
          {"topics new",
           "Make an empty help tree: zipped as NAME.gwh, or uncompressed as NAME.gwh.json",
           {kTree, text("title", "TEXT", "The tree's title")},
           new_tree},
          {"topics add", "Add a topic", Parameters{kTree, kTopic} + fields, add_topic},
          {"topics set", "Change or move a topic, or retitle the tree", setting + fields, set_fields},
          {"topics remove", "Remove a topic and those under it, leaving their files", {kTree, kTopic}, remove_topic},
          {"topics list",
           "List a tree's topics and their files, or the registered trees",
           {input("tree", "TREE", kTree.help).optional_positional(), kJson},
           list_topics},
          {"topics register", "Have `gridwright help` and the studio look in a tree", {kTree}, register_tree},
          {"topics forget", "Stop looking in a tree, leaving its files", {kTree}, forget_tree}};
}

}  // namespace gridwright::jobs
