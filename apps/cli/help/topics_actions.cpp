#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "cli/command.hpp"
#include "cli/json_report.hpp"
#include "help/markdown.hpp"
#include "help/shelf.hpp"

namespace gridwright::cli {
namespace {

help::Handbook open_tree(const Arguments& arguments) {
  help::Handbook handbook = help::Handbook::open(*arguments.text("TREE"));
  warn(handbook.warnings());
  return handbook;
}

/// The files may be written later, so this is no error.
void warn_of_missing_files(const help::Handbook& handbook, const std::vector<std::string>& known) {
  for (const help::Placed& placed : help::all_topics(handbook.tree())) {
    if (placed.file.empty() || handbook.has(placed.file) || std::ranges::count(known, placed.file) > 0) continue;
    warn({{{handbook.path()},
           fmt::format("the topic \"{}\" needs \"{}\", which the tree's folder lacks", placed.topic->name,
                       placed.file)}});
  }
}

ExitStatus edit_tree(const Arguments& arguments, const std::function<void(help::Tree&)>& change) {
  help::Handbook handbook = open_tree(arguments);
  std::vector<std::string> old_files;
  for (help::Placed& placed : help::all_topics(handbook.tree())) old_files.push_back(std::move(placed.file));
  handbook.edit(change);
  warn_of_missing_files(handbook, old_files);
  return ExitStatus::Done;
}

help::Topic with_fields(help::Topic topic, const Arguments& arguments) {
  topic.name = arguments.text("--name").value_or(topic.name);
  topic.title = arguments.text("--title").value_or(topic.title);
  topic.file = arguments.text("--file").value_or(topic.file);
  topic.path = arguments.text("--path").value_or(topic.path);
  return topic;
}

help::Place chosen_place(const Arguments& arguments, const std::string& usual_parent) {
  help::Place place{arguments.text("--under").value_or(usual_parent)};
  if (const auto at = arguments.integer("--at", 1, help::kMaxTopics))
    place.position = static_cast<std::size_t>(*at - 1);
  return place;
}

ExitStatus new_tree(const Arguments& arguments) {
  help::Handbook::create(*arguments.text("TREE"), arguments.text("--title").value_or(""));
  return ExitStatus::Done;
}

ExitStatus add_topic(const Arguments& arguments) {
  const help::Topic topic = with_fields({*arguments.text("NAME")}, arguments);
  const help::Place place = chosen_place(arguments, "");
  return edit_tree(arguments, [&](help::Tree& tree) { help::add_topic(tree, topic, place); });
}

void set_topic(help::Tree& tree, const std::string& name, const Arguments& arguments) {
  const std::optional<help::Placed> old = help::find_topic(tree, name);
  if (arguments.has("--under") || arguments.has("--at") || !old) {
    help::move_topic(tree, name, chosen_place(arguments, old && old->parent ? old->parent->name : ""));
  }
  help::change_topic(tree, name, with_fields(*help::find_topic(tree, name)->topic, arguments));
}

ExitStatus set_fields(const Arguments& arguments) {
  if (const std::optional<std::string> name = arguments.text("NAME")) {
    return edit_tree(arguments, [&](help::Tree& tree) { set_topic(tree, *name, arguments); });
  }
  const bool wants_topic = std::ranges::any_of(std::array{"--name", "--file", "--path", "--under", "--at"},
                                               [&](const char* option) { return arguments.has(option); });
  if (wants_topic || !arguments.has("--title")) throw Error("name a topic; the tree itself has only a --title");
  return edit_tree(arguments, [&](help::Tree& tree) { tree.title = *arguments.text("--title"); });
}

ExitStatus remove_topic(const Arguments& arguments) {
  return edit_tree(arguments, [&](help::Tree& tree) { help::remove_topic(tree, *arguments.text("NAME")); });
}

ExitStatus list_topics(const Arguments& arguments) {
  std::string text;
  Report::Array rows;
  if (!arguments.has("TREE")) {
    for (const std::string& path : help::shelved_trees()) {
      text.append(path) += '\n';
      rows.emplace_back(path);
    }
  } else {
    const help::Handbook handbook = open_tree(arguments);
    warn_of_missing_files(handbook, {});
    for (const help::Placed& placed : help::all_topics(handbook.tree())) {
      const help::Topic& topic = *placed.topic;
      text +=
          fmt::format("{:{}}{}\t{}\t{}\n", "", 2 * placed.depth, topic.name, collapse_space(topic.title), placed.file);
      rows.emplace_back(Report::Object{{"name", topic.name},
                                       {"title", topic.title},
                                       {"parent", placed.parent ? Report(placed.parent->name) : Report()},
                                       {"file", placed.file.empty() ? Report() : Report(placed.file)}});
    }
  }
  if (arguments.has("--json")) {
    print_json(Report::Object{{arguments.has("TREE") ? "topics" : "trees", std::move(rows)}});
  } else {
    write_standard_output(help::without_controls(text));
  }
  return ExitStatus::Done;
}

ExitStatus register_tree(const Arguments& arguments) {
  help::shelve(open_tree(arguments).path());
  return ExitStatus::Done;
}

ExitStatus forget_tree(const Arguments& arguments) {
  if (help::unshelve(*arguments.text("TREE"))) return ExitStatus::Done;
  warn({{{*arguments.text("TREE")}, "this tree is not registered; `gridwright topics list` shows those that are"}});
  return ExitStatus::No;
}

Option tree_argument() { return {"TREE", "", "The help tree's file", false, true}; }
Option name_argument() { return {"NAME", "", "The one word that the topic is looked up by", false, true}; }

Options topic_options() {
  return {{"--title", "TEXT", "What readers see it as"},
          {"--file", "FILE", "Its page or other file, in its folder"},
          {"--path", "DIR", "Its folder, from its parent's; by default the same one"},
          {"--under", "NAME", "Its parent; \"\" for the top"},
          {"--at", "N", "Its place under that parent, from 1; by default last"}};
}

const Registration group([] { return Command{"topics", "Make and edit help trees of your own"}; });
const Registration new_action([] {
  return Command{"topics new",
                 "Make an empty help tree: zipped as NAME.gwh, or uncompressed as NAME.gwh.json",
                 {tree_argument(), {"--title", "TEXT", "The tree's title"}},
                 new_tree};
});
const Registration add_action([] {
  return Command{"topics add", "Add a topic", Options{tree_argument(), name_argument()} + topic_options(), add_topic};
});
const Registration set_action([] {
  const Options own{
      tree_argument(), {"NAME", "", "The topic; without it, the tree"}, {"--name", "NAME", "Its new name"}};
  return Command{"topics set", "Change or move a topic, or retitle the tree", own + topic_options(), set_fields};
});
const Registration remove_action([] {
  return Command{"topics remove",
                 "Remove a topic and those under it, leaving their files",
                 {tree_argument(), name_argument()},
                 remove_topic};
});
const Registration list_action([] {
  return Command{"topics list",
                 "List a tree's topics and their files, or the registered trees",
                 {{"TREE", "", "The help tree's file"}, {"--json", "", "Write a report for programs"}},
                 list_topics};
});
const Registration register_action([] {
  return Command{
      "topics register", "Have `gridwright help` and the studio look in a tree", {tree_argument()}, register_tree};
});
const Registration forget_action([] {
  return Command{"topics forget", "Stop looking in a tree, leaving its files", {tree_argument()}, forget_tree};
});

}  // namespace
}  // namespace gridwright::cli
