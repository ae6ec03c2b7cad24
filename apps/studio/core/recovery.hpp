#pragma once

#include <QLockFile>
#include <QTimer>
#include <functional>
#include <memory>
#include <vector>

#include "studio/core/worker.hpp"

namespace gridwright::studio {

/// What is known of the file that the work came from.
struct Origin {
  std::string path, format;  // both empty for new work
  std::string digest;        // anything that tells whether it has changed since we last read or wrote it
  bool locked = false;
  /// Whatever else the window needs in order to carry on.
  std::string state;
};

/// One window's copy of its unsaved work. A lock file shows that its program still runs.
class RecoveryCopy {
 public:
  /// The extension says what it holds: gw, gwl, book or txt.
  explicit RecoveryCopy(const QString& extension);
  /// Waits for a write under way. The copy stays unless it has been discarded.
  ~RecoveryCopy();

  /// Those whose programs have died, now ours.
  static std::vector<std::unique_ptr<RecoveryCopy>> claim_orphans();

  const QString& extension() const { return extension_; }
  Origin origin() const;
  /// Tells the user what has happened, and how old the work is.
  QString notice() const;
  /// If `reader` throws an Error, the copy is set aside so that it is not offered again.
  void read(const std::function<void(const std::string& path)>& reader);
  /// In the background, so `bytes_for` must hold all that it uses. It is given the copy's path.
  void write(std::function<Bytes(const std::string& path)> bytes_for, const Origin& origin, Worker::Failed failed);
  void discard();

 private:
  RecoveryCopy(const QString& stem, QString extension);
  QString file() const { return stem_ + '.' + extension_; }

  QString stem_;  // the path of its three files, less their extensions
  QString extension_;
  QLockFile lock_;
  std::unique_ptr<Worker> writer_;
};

/// Looks after one window's unsaved work: keeps a recovery copy of it, and asks before the window closes.
class WorkGuard : public QObject {
 public:
  struct Draft {
    /// Runs in the background, so it must hold all that it uses. It is given the copy's path.
    std::function<Bytes(const std::string& path)> bytes_for;
    Origin origin;
  };

  WorkGuard(QWidget* window, const QString& extension, std::function<bool()> is_unsaved, std::function<Draft()> draft,
            std::function<void(const QString&)> warn);

  void take_over(std::unique_ptr<RecoveryCopy> copy) { copy_ = std::move(copy); }
  /// The copy is written, or dropped, a moment later.
  void note_change();
  void note_saved() { copy_->discard(); }
  /// Whether the window may close now. If not, it asks `question`, and closes the window later. `save` calls its
  /// argument once the work is on disk.
  bool release(const QString& question, const std::function<void(const Action&)>& save);

 private:
  QWidget* window_;
  std::function<bool()> is_unsaved_;
  std::unique_ptr<RecoveryCopy> copy_;
  QTimer* timer_;
  bool abandoned_ = false;
};

/// For a save that would overwrite what another program has written since the file was read.
void ask_about_changed_file(QWidget* window, const std::string& path, std::function<void()> save_as,
                            std::function<void()> replace);

}  // namespace gridwright::studio
