#pragma once

#include <QLockFile>
#include <functional>
#include <memory>
#include <vector>

#include "base/files.hpp"
#include "studio/core/worker.hpp"

namespace gridwright::studio {

/// What is known of the file that the work came from.
struct Origin {
  std::string path, format;  // both empty for new work
  std::string digest;        // anything that tells whether it has changed since we last read or wrote it
  bool locked = false;
};

/// One window's copy of its unsaved work. A lock file shows that its program still runs.
class RecoveryCopy {
 public:
  /// How long after a change it is written.
  static constexpr int kDelayMs = 1000;

  /// The extension says what it holds: gw, gwl or book.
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

}  // namespace gridwright::studio
