#pragma once

#include <QListWidget>
#include <functional>

#include "base/error.hpp"

namespace gridwright::studio {

/// A library message as a sentence, with print settings by their labels, and no advice on the command line's options.
QString for_people(const QString& message);

enum class Weight { Note, Warning, Fault };

/// What is worth knowing about a result.
class NoticeList : public QListWidget {
 public:
  explicit NoticeList(const QString& name);

  /// `go` is called when the notice is clicked, or activated by key.
  void add(Weight weight, const QString& message, std::function<void()> go = {});
  void add(Weight weight, const Diagnostics& diagnostics);
  void remove_all();
  /// Hides it while it is empty, and keeps it to the height of a few notices.
  void keep_small();

 private:
  std::vector<std::function<void()>> actions_;
  bool small_ = false;
};

}  // namespace gridwright::studio
