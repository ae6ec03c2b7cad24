#pragma once

#include <QDateTime>
#include <QLockFile>
#include <memory>
#include <vector>

#include "model/document.hpp"
#include "studio/core/worker.hpp"

namespace gridwright::studio {

/// What is known of the file that a puzzle came from.
struct Origin {
  std::string path, format;  // both empty for a new puzzle
  std::string digest;        // of its bytes, when we last read or wrote them
  bool locked = false;
};

/// One window's copy of its unsaved work. A lock file shows that its program still runs.
class RecoveryCopy {
 public:
  RecoveryCopy();
  /// Waits for a write under way. The copy stays unless it has been discarded.
  ~RecoveryCopy();

  /// Those whose programs have died, now ours.
  static std::vector<std::unique_ptr<RecoveryCopy>> claim_orphans();

  struct Contents {
    Document document;
    Origin origin;
    QDateTime written;
  };
  /// Throws if the copy is damaged, having set it aside so that it is not offered again.
  Contents read();
  /// In the background.
  void write(Document document, const Origin& origin, Worker::Failed failed);
  void discard();

 private:
  explicit RecoveryCopy(const QString& stem);

  QString stem_;  // the path of its three files, less their extensions
  QLockFile lock_;
  std::unique_ptr<Worker> writer_;
};

}  // namespace gridwright::studio
