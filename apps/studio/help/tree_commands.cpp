#include <QFileInfo>

#include "studio/core/dialogs.hpp"
#include "studio/help/editors.hpp"
#include "studio/help/help_window.hpp"

namespace gridwright::studio {
namespace {

constexpr const char* kTreeFilter = "Help trees (*.gwh *.gwh.json);;All files (*)";

}  // namespace

void HelpWindow::show_saved(const std::string& tree, const std::string& topic) {
  Spot spot{tree, topic};
  reload();
  go(std::move(spot));
}

void HelpWindow::keep_tree(const std::string& path) {
  help::shelve(help::Handbook::open(path).path());
  show_saved(help::shelf_path(path), "");
}

void HelpWindow::new_tree() {
  ask_save_file(this, "New Help Tree: Its Pages Will Go in the Same Folder",
                {"My notes.gwh", kTreeFilter, jobs::FileKind::HelpTree}, [this](const std::string& path) {
                  help::Handbook::create(path, QFileInfo(qs(path)).baseName().toStdString());
                  keep_tree(path);
                });
}

void HelpWindow::add_tree() {
  ask_open_file(this, "Add a Help Tree", kTreeFilter, [this](const std::string& path) { keep_tree(path); });
}

void HelpWindow::add_topic() {
  // Beside a page, and inside a topic that is there to hold others.
  const std::optional<help::Placed> placed = topic_of(here());
  const help::Topic* parent = !placed ? nullptr : placed->file.empty() ? placed->topic : placed->parent;
  ask_new_topic(this, *handbook_of(here()), parent ? parent->name : "",
                [this, tree = here().tree](const std::string& name) { show_saved(tree, name); });
}

void HelpWindow::change_topic() {
  const help::Handbook& handbook = *handbook_of(here());
  if (!here().topic.empty()) {
    return ask_topic_changes(this, handbook, here().topic,
                             [this, tree = here().tree](const std::string& name) { show_saved(tree, name); });
  }
  ask_text(this, "Change Tree", "Title", qs(handbook.title()), [this, path = here().tree](const QString& title) {
    help::Handbook::open(path).edit([&](help::Tree& tree) { tree.title = title.toStdString(); });
    show_saved(path, "");
  });
}

void HelpWindow::move_topic(int by) {
  const help::Placed placed = *topic_of(here());
  const help::Place place{placed.parent ? placed.parent->name : "", by < 0 ? placed.position - 1 : placed.position + 1};
  help::Handbook::open(here().tree).edit([&](help::Tree& tree) { help::move_topic(tree, here().topic, place); });
  show_saved(here().tree, here().topic);
}

void HelpWindow::remove_topic() {
  if (here().topic.empty()) {
    const QString details = "Its files stay where they are, and Add Tree brings it back.";
    return confirm(this, "Remove this tree from Help?", details, "Remove", [this, path = here().tree] {
      help::unshelve(path);
      if (visitor_ == path) visitor_.clear();
      reload();
      show_topic("");
    });
  }
  const std::optional<help::Placed> placed = topic_of(here());
  if (!placed) return;
  const QString others = placed->topic->topics.empty() ? "" : " and the topics under it";
  confirm(this, "Remove “" + qs(help::title_of(*placed->topic)) + "”" + others + "?", "No file is deleted.", "Remove",
          [this, spot = here(), parent = placed->parent ? placed->parent->name : ""] {
            help::Handbook::open(spot.tree).edit([&](help::Tree& tree) { help::remove_topic(tree, spot.topic); });
            show_saved(spot.tree, parent);
          });
}

void HelpWindow::write_page() {
  edit_page(this, *handbook_of(here()), file_of(here()), [this] {
    index_.reset();
    step(0);
  });
}

}  // namespace gridwright::studio
