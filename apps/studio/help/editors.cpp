#include "studio/help/editors.hpp"

#include <QFontDatabase>
#include <QScrollBar>

#include "help/paths.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/worker.hpp"

namespace gridwright::studio {
namespace {

class TopicDialog : public Dialog {
 public:
  /// `old_name` is empty for a new topic.
  TopicDialog(QWidget* window, help::Handbook handbook, std::string old_name, const std::string& parent,
              TopicSaved saved)
      : Dialog(window, old_name.empty() ? "Add Topic" : "Change Topic", "help"),
        handbook_(std::move(handbook)),
        old_name_(std::move(old_name)),
        old_parent_(parent) {
    setMinimumWidth(520);
    lay_out();
    list_parents();
    if (const std::optional<help::Placed> old = help::find_topic(handbook_.tree(), old_name_)) {
      title_->setText(qs(old->topic->title));
      name_->setText(qs(old->topic->name));
      path_->setText(qs(old->topic->path));
      file_->setText(qs(old->topic->file));
    } else {
      connect(title_, &QLineEdit::textEdited, this, [this] { suggest_names(); });
    }
    add_accept(old_name_.empty() ? "Add" : "Save", [this, saved = std::move(saved)] {
      save();
      saved(text_of(name_));
    });
    add_reject();
    title_->setFocus();
  }

 private:
  void lay_out() {
    Form* form = add_form();
    title_ = form->add("&Title", make_line("Title"));
    name_ = form->add("&Name", make_line("Name", "One word, to look it up by"));
    under_ = form->add("&Under", make_combo("Under", {}));
    path_ = form->add("F&older", make_line("Folder", "The same as its parent’s"));
    file_ = make_line("File", "None: it only groups other topics");
    const auto choose = [this] {
      ask_open_file(this, "Choose the Topic’s File", {}, [this](const std::string& path) { take_file(path); });
    };
    form->addRow("File", hbox({file_, make_button("&Choose…", choose)}));
    add_text(
        "A new .md or .txt file is made for you, and a file from elsewhere is copied in. Files of other types open in "
        "their own programs.");
  }

  void list_parents() {
    under_->addItem(qs(handbook_.title()), QString());
    std::optional<int> own_depth;
    for (const help::Placed& placed : help::all_topics(handbook_.tree())) {
      if (own_depth && placed.depth > *own_depth) continue;
      own_depth = placed.topic->name == old_name_ ? std::optional(placed.depth) : std::nullopt;
      if (own_depth) continue;
      under_->addItem(QString(3 * (placed.depth + 1), ' ') + qs(help::title_of(*placed.topic)), qs(placed.topic->name));
    }
    under_->setCurrentIndex(std::max(0, under_->findData(qs(old_parent_))));
  }

  void suggest_names() {
    if (!name_->isModified()) name_->setText(qs(help::unused_name(handbook_.tree(), text_of(title_))));
    if (!file_->isModified()) file_->setText(name_->text() + ".md");
  }

  std::string parent_name() const { return under_->currentData().toString().toStdString(); }

  std::string folder() const {
    const std::optional<help::Placed> above = help::find_topic(handbook_.tree(), parent_name());
    return help::join_paths(above ? above->folder : "", text_of(path_));
  }

  void take_file(const std::string& path) {
    const std::optional<std::string> in_tree = handbook_.file_at(path);
    const std::optional<std::string> in_folder = in_tree ? help::path_from(folder(), *in_tree) : std::nullopt;
    to_copy_ = in_folder ? "" : path;
    file_->setText(in_folder ? qs(*in_folder) : file_name(path));
    file_->setModified(true);
  }

  void change(help::Tree& tree, help::Topic topic) const {
    if (old_name_.empty()) return help::add_topic(tree, std::move(topic), {parent_name()});
    if (parent_name() != old_parent_) {
      help::move_topic(tree, old_name_, {parent_name()});
      if (!path_->isModified()) topic.path = help::find_topic(tree, old_name_)->topic->path;
    }
    help::change_topic(tree, old_name_, topic);
  }

  void provide_file(const help::Placed& placed) const {
    if (placed.file.empty()) return;
    if (!to_copy_.empty()) {
      if (handbook_.has(placed.file))
        throw Error("the tree has a file \"" + placed.file + "\" already; type another name");
      handbook_.write(placed.file, read_file(to_copy_));
    } else if (const help::PageType type = help::page_type(placed.file);
               type != help::PageType::Other && !handbook_.has(placed.file)) {
      const bool markdown = type == help::PageType::Markdown;
      handbook_.write(placed.file, markdown ? "# " + as_markdown(help::title_of(*placed.topic)) + "\n\n" : "");
    }
  }

  void save() {
    const help::Topic topic{text_of(name_), text_of(title_), text_of(file_), text_of(path_)};
    try {
      handbook_.edit([&](help::Tree& tree) {
        change(tree, topic);
        provide_file(*help::find_topic(tree, topic.name));
      });
    } catch (const Error& error) {
      // The user knows which tree this is.
      if (error.location().file == handbook_.path()) throw Error(error.message());
      throw;
    }
  }

  help::Handbook handbook_;
  std::string old_name_, old_parent_, to_copy_;
  QLineEdit *title_ = nullptr, *name_ = nullptr, *path_ = nullptr, *file_ = nullptr;
  QComboBox* under_ = nullptr;
};

class PageDialog : public Dialog {
 public:
  PageDialog(QWidget* window, const help::Handbook& handbook, const std::string& file, const std::string& old_text,
             std::function<void()> saved)
      : Dialog(window, "Edit " + qs(file), "help"), editor_(make_paragraph("Text of the page", old_text)) {
    editor_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    editor_->moveCursor(QTextCursor::End);
    connect(editor_, &QPlainTextEdit::textChanged, this, &Dialog::note_change);
    QBoxLayout* sides = hbox({grow(editor_)});
    add(grow(sides));
    if (help::page_type(file) == help::PageType::Markdown) {
      sides->addWidget(make_preview(pictures_for(handbook, file)), 1);
      add_text("# Heading     **bold**     - item     [words](page.md)     ![description](picture.png)");
    }
    add_accept("Save", [this, handbook, file, known = old_text, saved = std::move(saved)]() mutable {
      const std::string on_disk = handbook.has(file) ? handbook.text(file) : "";
      if (std::exchange(known, on_disk) != on_disk) {
        throw Error("another program has changed this page; Save again to replace its changes");
      }
      handbook.write(file, editor_->toPlainText().toStdString());
      saved();
    })->setShortcut(QKeySequence::Save);
    add_reject();
    resize(940, 580);
    editor_->setFocus();
  }

 private:
  PageView* make_preview(PageView::PictureSource pictures) {
    auto* preview = named("Preview", new PageView);
    preview->setFrameShape(QFrame::StyledPanel);
    const auto draw = [this, preview, pictures = std::move(pictures)] {
      const int scroll = preview->verticalScrollBar()->value();
      preview->show_markdown(editor_->toPlainText().toStdString(), pictures);
      preview->scroll_to_pixel(scroll);
    };
    auto* refresh = new Refresh(preview, draw, 150);
    connect(editor_, &QPlainTextEdit::textChanged, refresh, &Refresh::request);
    return preview;
  }

  QPlainTextEdit* editor_;
};

}  // namespace

void ask_new_topic(QWidget* window, const help::Handbook& handbook, const std::string& parent, TopicSaved saved) {
  (new TopicDialog(window, handbook, "", parent, std::move(saved)))->open();
}

void ask_topic_changes(QWidget* window, const help::Handbook& handbook, const std::string& name, TopicSaved saved) {
  const std::optional<help::Placed> placed = help::find_topic(handbook.tree(), name);
  if (!placed) return;
  const std::string parent = placed->parent ? placed->parent->name : "";
  (new TopicDialog(window, handbook, placed->topic->name, parent, std::move(saved)))->open();
}

void edit_page(QWidget* window, const help::Handbook& handbook, const std::string& file, std::function<void()> saved) {
  const std::string text = handbook.has(file) ? handbook.text(file) : "";
  (new PageDialog(window, handbook, file, text, std::move(saved)))->open();
}

PageView::PictureSource pictures_for(const help::Handbook& handbook, const std::string& page) {
  return [handbook, page](const std::string& address) {
    const help::Link link = help::resolve_link(page, address);
    if (link.kind != help::Link::Kind::Inside) return QImage();
    try {
      return QImage::fromData(QByteArray::fromStdString(handbook.read(link.target, help::kMaxPictureBytes)));
    } catch (const Error&) {
      return QImage();
    }
  };
}

}  // namespace gridwright::studio
