#pragma once

#include <QFileSystemWatcher>

#include "formats/format.hpp"
#include "studio/core/recovery.hpp"
#include "studio/core/workbench.hpp"

namespace gridwright::studio {

class Notice;

/// All that a puzzle's window starts from.
struct Opening {
  Document document;
  Origin origin;
  Diagnostics warnings;
  /// Set for work recovered after a crash.
  std::unique_ptr<RecoveryCopy> recovered;
  /// How it was read, for reading it again.
  ReadOptions options;
};

/// Reads a puzzle in any format. A template gives a new one, with no origin.
Opening read_opening(const std::string& path, const ReadOptions& options = {});
Opening recover_opening(std::unique_ptr<RecoveryCopy> copy);

/// Keeps a window's work safe: saves it, keeps a copy until then, and notices when another program changes the file.
class PuzzleFile : public QObject {
 public:
  PuzzleFile(Workbench& bench, Opening opening);

  /// Each calls `then` once the work is on disk, and not if the user backs out.
  void save(const Action& then = {});
  void save_as(const Action& then = {});
  void save_as_template();
  /// An undo step, so that even this loses nothing.
  void reload();
  /// Whether the window may close now. If not, it asks the user, and closes the window later.
  bool release();

 private:
  bool saves_in_place() const;
  bool changed_on_disk() const;
  void write(const std::string& path, const std::string& format);
  void adopt(const Origin& origin);
  WorkGuard::Draft draft() const;
  void look_at_disk();
  void tell_of_opening(const Opening& opening);

  Workbench& bench_;
  Session& session_;
  Origin origin_;
  WorkGuard guard_;
  Notice *notice_, *disk_notice_;
  QFileSystemWatcher watcher_;
  QTimer* disk_timer_;
  ReadOptions reading_;
  std::string told_of_digest_;
};

}  // namespace gridwright::studio
