#pragma once

#include "help/search.hpp"
#include "help/shelf.hpp"
#include "studio/core/widgets.hpp"

class QAbstractButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace gridwright::studio {

class PageView;

/// The manual and the user's own trees: their topics or a search at the left, and a page at the right.
class HelpWindow : public QWidget {
 public:
  /// Blank until it is given a topic or a tree.
  HelpWindow();

  /// "name" or "name#heading"; "" is the first page. A name that no tree has is searched for.
  void show_topic(const std::string& topic);
  /// Shows a tree whether or not the user has added it to their own. Throws if it can't be read.
  void visit_tree(const std::string& path);

 protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  /// Something to show: a topic, a file that only a link names, or with neither, the tree itself.
  struct Spot {
    std::string tree;  // its file; empty for the manual
    std::string topic, file, anchor;
    int scroll = -1;  // where the reader left it
  };

  // help_layout.cpp
  QWidget* make_sidebar();
  QWidget* make_reader();
  void add_shortcuts();
  void list_topics();
  void update_controls();
  static Spot spot_of(const QTreeWidgetItem& item);

  // help_window.cpp
  const Spot& here() const { return history_[now_]; }
  const help::Handbook* handbook_of(const Spot& spot) const;
  std::optional<help::Placed> topic_of(const Spot& spot) const;
  std::string file_of(const Spot& spot) const;
  void reload();
  void go(Spot spot);
  void step(int by);
  void display();
  void display_page(const help::Handbook& handbook);
  bool page_has_changed() const;
  void follow(const std::string& address);
  void open_in_program(const Spot& spot);
  void open_if_foreign();
  void search();
  void show_hit(int row);
  void list_hits(std::vector<help::Hit> hits);

  // tree_commands.cpp
  void new_tree();
  void add_tree();
  void keep_tree(const std::string& path);
  void add_topic();
  void change_topic();
  void move_topic(int by);
  void remove_topic();
  void write_page();
  void show_saved(const std::string& tree, const std::string& topic);

  help::Shelf shelf_;
  std::string visitor_;  // a tree that is shown here, and is not on the user's shelf
  std::optional<help::SearchIndex> index_;
  std::vector<Spot> history_{Spot{}};
  std::size_t now_ = 0;
  bool has_shown_ = false;  // until then, the history holds only a blank
  std::string shown_text_;
  std::vector<help::Hit> found_;

  QLineEdit* query_ = nullptr;
  QTreeWidget* topics_ = nullptr;
  QListWidget* hits_ = nullptr;
  QLabel* no_hits_ = nullptr;
  PageView* page_ = nullptr;
  QLabel* trail_ = nullptr;
  QWidget* edit_bar_ = nullptr;
  QAbstractButton *back_ = nullptr, *forward_ = nullptr, *keep_ = nullptr, *write_ = nullptr, *launch_ = nullptr;
  QAbstractButton *add_ = nullptr, *change_ = nullptr, *up_ = nullptr, *down_ = nullptr;
};

}  // namespace gridwright::studio
