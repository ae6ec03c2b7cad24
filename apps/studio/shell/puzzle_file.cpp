#include "studio/shell/puzzle_file.hpp"

#include <fmt/format.h>

#include <QCryptographicHash>
#include <QDir>
#include <sstream>

#include "base/strings.hpp"
#include "formats/gw/gw.hpp"
#include "formats/gw/templates.hpp"
#include "formats/registry.hpp"
#include "model/links.hpp"
#include "publish/writers.hpp"
#include "session/proposed_fill.hpp"
#include "studio/core/dialogs.hpp"

namespace gridwright::studio {
namespace {

// Other programs write in several steps.
constexpr int kDiskDelayMs = 200;
constexpr const char* kMissing = "missing";

std::string digest_of(std::string_view bytes) {
  const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
  return QCryptographicHash::hash(view, QCryptographicHash::Sha256).toHex().toStdString();
}

std::string digest_on_disk(const std::string& path) {
  try {
    return QFileInfo(qs(path)).isFile() ? digest_of(read_file(path)) : kMissing;
  } catch (const Error&) {
    return kMissing;
  }
}

/// A line for each cell: its row, its column and its letter.
std::string fill_as_text(const Proposal& fill) {
  std::string text;
  for (const auto& [pos, letter] : fill) text += fmt::format("{} {} {}\n", pos.row, pos.col, letter);
  return text;
}

/// As an undo step, since it was never accepted.
void restore_fill(Session& session, const std::string& text) {
  session.edit("Fill", [&](Document& document) {
    std::istringstream lines(text);
    Pos pos;
    for (std::string letter; lines >> pos.row >> pos.col >> letter;) {
      if (document.puzzle.grid.contains(pos)) document.puzzle.grid[pos].solution = letter;
    }
  });
}

/// A file named for another format, but holding ours, would be of no use to anyone.
std::string own_format_for(const std::string& path) {
  std::string format = "gw";
  try {
    format = choose_writer(path).name;
  } catch (const Error&) {
    return format;
  }
  if (is_gw_format(format)) return format;
  throw Error({path},
              "only Gridwright's own file keeps everything; end the name in .gw, or use Export for this format");
}

}  // namespace

/// A strip that says something about the file without getting in the way. Any of its buttons dismisses it.
class Notice : public QFrame {
 public:
  explicit Notice(const QString& name) {
    set_look(named(name, this), Look::Banner);
    boxed(hbox({grow(text_)}), {12, 6, 12, 6}, this)->hide();
  }

  void tell(const QString& text, const std::vector<std::pair<QString, Action>>& choices) {
    for (QPushButton* old : findChildren<QPushButton*>()) {
      old->hide();
      old->deleteLater();
    }
    text_->setText(text);
    setAccessibleDescription(text);
    for (const auto& choice : choices) {
      layout()->addWidget(make_button(choice.first, [this, action = choice.second] {
        hide();
        if (action) action();
      }));
    }
    show();
    alert(this);
  }

 private:
  QLabel* text_ = make_label({}, Look::Warning);
};

Opening read_opening(const std::string& path, const ReadOptions& options) {
  const Bytes bytes = read_file(path);
  Loaded loaded = read_puzzle(bytes, path, options);
  loaded.document.home = home_of(path);
  for (Diagnostic& missing : missing_links(loaded.document)) loaded.warnings.push_back(std::move(missing));
  if (loaded.document.is_template) return {start_from(std::move(loaded.document)), {}, std::move(loaded.warnings)};
  const Origin origin{path, loaded.format, digest_of(bytes), is_distributable(loaded.document)};
  return {std::move(loaded.document), origin, std::move(loaded.warnings), nullptr, options};
}

Opening recover_opening(std::unique_ptr<RecoveryCopy> copy) {
  Opening opening{.origin = copy->origin()};
  copy->read([&](const std::string& path) {
    opening.document = gw::read_document(read_file(path)).document;
    opening.document.home = home_of(path);
  });
  opening.recovered = std::move(copy);
  return opening;
}

PuzzleFile::PuzzleFile(Workbench& bench, Opening opening)
    : bench_(bench),
      session_(bench.session()),
      guard_(
          bench.frame(), "gw", [this] { return session_.has_unsaved_work(); }, [this] { return draft(); },
          [this](const QString& message) { say(session_, message, Tone::Warning); }),
      notice_(new Notice("File notice")),
      disk_notice_(new Notice("Disk notice")),
      disk_timer_(make_timer(this, kDiskDelayMs, [this] { look_at_disk(); })),
      reading_(opening.options) {
  bench.add_banner(notice_);
  bench.add_banner(disk_notice_);
  adopt(opening.origin);
  tell_of_opening(opening);
  if (opening.recovered) {
    session_.mark_unsaved();
    restore_fill(session_, opening.origin.state);
    guard_.take_over(std::move(opening.recovered));
  }
  follow(session_, kDocument | kFile, this, [this] { guard_.note_change(); });
  connect(&watcher_, &QFileSystemWatcher::fileChanged, disk_timer_, qOverload<>(&QTimer::start));
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
    if (watcher_.files().isEmpty()) disk_timer_->start();
  });
}

void PuzzleFile::tell_of_opening(const Opening& opening) {
  if (opening.recovered) {
    notice_->tell(opening.recovered->notice(), {{"Save it", [this] { save(); }}, {"Go on working", nullptr}});
    disk_timer_->start();
  } else if (!opening.warnings.empty()) {
    const auto show_all = [this, lines = as_lines(opening.warnings)] {
      show_message(bench_.frame(), "Noticed while opening", lines);
    };
    const std::size_t others = opening.warnings.size() - 1;
    notice_->tell(as_sentence(qs(opening.warnings[0].message).left(200)) +
                      (others ? " (and " + qs(counted(others, "other warning")) + ")" : ""),
                  {{"Details", show_all}, {"Dismiss", nullptr}});
  }
}

void PuzzleFile::adopt(const Origin& origin) {
  origin_ = origin;
  told_of_digest_.clear();
  disk_notice_->hide();
  session_.mark_saved(origin.path);
  if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
    watcher_.removePaths(watched);
  }
  if (origin.path.empty()) return;
  watcher_.addPaths({qs(origin.path), QFileInfo(qs(origin.path)).absolutePath()});
  bench_.app().note_recent(origin.path);
}

// An unlocked puzzle must not replace the copy that was made for solvers.
bool PuzzleFile::saves_in_place() const {
  return is_gw_format(origin_.format) && origin_.locked == is_distributable(session_.document());
}

bool PuzzleFile::changed_on_disk() const {
  const std::string digest = digest_on_disk(origin_.path);
  return digest != origin_.digest && digest != kMissing;
}

void PuzzleFile::write(const std::string& path, const std::string& format) {
  const Document document = saved_as(session_.document_to_save(), path);
  const Bytes bytes = choose_writer(path, format).write(document).bytes;
  QString news = "Saved " + file_name(path);
  path == origin_.path && !changed_on_disk() ? replace_file(path, bytes) : void(news += save_output(path, bytes));
  adopt({path, format, digest_of(bytes), is_distributable(document)});
  guard_.note_saved();
  notice_->hide();
  if (!session_.fill().is_on_offer()) return say(session_, news);
  say(session_, news + ", but not the grey fill. Ctrl+Enter accepts it.", Tone::Warning);
}

void PuzzleFile::save(const Action& then) {
  if (!saves_in_place()) return save_as(then);
  const auto replace = [this, then] {
    write(origin_.path, origin_.format);
    if (then) then();
  };
  if (!changed_on_disk()) return replace();
  ask_about_changed_file(bench_.frame(), origin_.path, [this, then] { save_as(then); }, replace);
}

void PuzzleFile::save_as(const Action& then) {
  const bool newly_unlocked = origin_.locked && !is_distributable(session_.document());
  const QString name = name_of(session_) + (newly_unlocked ? " (unlocked).gw" : ".gw");
  const QString suggestion = origin_.path.empty() ? name : QFileInfo(qs(origin_.path)).dir().filePath(name);
  SaveTarget target{suggestion, "Gridwright puzzle (*.gw);;Uncompressed (*.gw.json)", jobs::FileKind::Puzzle};
  if (!is_gw_format(origin_.format)) target.inputs = {origin_.path};
  ask_save_file(bench_.frame(), "Save As", target, [this, then](const std::string& path) {
    write(path, own_format_for(path));
    if (then) then();
  });
}

void PuzzleFile::save_as_template() {
  const QDir folder(qs(bench_.app().templates_folder()));
  folder.mkpath(".");
  ask_save_file(bench_.frame(), "Save as Template",
                {folder.filePath(name_of(session_) + ".gwt"),
                 "Gridwright template (*.gwt)",
                 jobs::FileKind::Puzzle,
                 {origin_.path}},
                [this](const std::string& path) {
                  const Document pattern = saved_as(session_.document_to_save(), path);
                  const Bytes bytes = choose_writer(path, "gw-template").write(pattern).bytes;
                  say(session_, "Saved the template " + file_name(path) + save_output(path, bytes));
                });
}

void PuzzleFile::reload() {
  if (origin_.path.empty()) throw Error("this puzzle has not been saved yet");
  const Opening opening = read_opening(origin_.path, is_gw_format(origin_.format) ? ReadOptions() : reading_);
  session_.edit("Reload", [&](Document& document) { document = opening.document; });
  session_.set_elapsed(opening.document.progress.elapsed);
  adopt(opening.origin);
  tell_of_opening(opening);
}

bool PuzzleFile::release() {
  // A solver expects to carry on later without being asked.
  if (session_.is_modified() && origin_.locked && saves_in_place() && !changed_on_disk()) {
    try {
      write(origin_.path, origin_.format);
    } catch (const Error& error) {
      say(session_, as_sentence(error), Tone::Warning);
    }
  }
  const QString what = session_.fill().is_on_offer() ? "the grey fill in" : "the changes to";
  return guard_.release("Save " + what + " “" + name_of(session_) + "”?", [this](const Action& close) {
    session_.fill().accept();
    save(close);
  });
}

WorkGuard::Draft PuzzleFile::draft() const {
  Origin origin = origin_;
  origin.state = fill_as_text(session_.fill().letters());
  return {[document = session_.document_to_save()](const std::string& path) {
            return gw::write_document(saved_as(document, path)).bytes;
          },
          origin};
}

void PuzzleFile::look_at_disk() {
  if (origin_.path.empty()) return;
  const std::string digest = digest_on_disk(origin_.path);
  // Replacing a file ends the watch on it.
  if (digest != kMissing && watcher_.files().isEmpty()) watcher_.addPath(qs(origin_.path));
  if (digest == origin_.digest) return disk_notice_->hide();
  if (std::exchange(told_of_digest_, digest) == digest) return;
  session_.mark_unsaved();
  const QString name = "“" + file_name(origin_.path) + "”";
  if (digest == kMissing) {
    disk_notice_->tell(name + " has been moved or deleted.",
                       {{"Save again", [this] { save(); }}, {"Dismiss", nullptr}});
  } else {
    disk_notice_->tell(name + " has been changed by another program.",
                       {{"Reload", [this] { reload(); }}, {"Keep mine", [this, digest] { origin_.digest = digest; }}});
  }
}

}  // namespace gridwright::studio
