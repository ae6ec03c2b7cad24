#pragma once

#include <mutex>

#include "studio/core/dialogs.hpp"
#include "studio/core/worker.hpp"
#include "words/list_edits.hpp"

namespace gridwright::studio {

/// Rescores and bans words on the spot. Answers are in grid form.
class WordMarker : public QObject {
 public:
  WordMarker(Session& session, QWidget* window, QObject* parent);
  ~WordMarker() override;

  // These two are kept in the user's personal list, and hold for every puzzle.
  void ask_score(const std::string& answer);
  void ban(const std::string& answer);
  /// An undo step of the puzzle.
  void ban_here(const std::string& answer);
  /// Puts the personal list back as it was before this window's last change to it.
  void take_back();

  /// Pops up a menu of those three.
  void offer(const std::string& answer, const QPoint& where);

 private:
  struct Change {
    Language language;
    std::string path;
    ListChanges changes;
  };
  /// Jobs replace one another, but no change may be lost.
  struct Unsaved {
    void save();
    std::mutex mutex, saving;
    std::vector<Change> changes;
  };

  ListedWord word_for(const std::string& answer) const;
  void mark(const ListedWord& word, const QString& message);
  void save(const Change& change, const QString& message);

  Session& session_;
  QWidget* window_;
  /// The last that were read, for while they are being read again.
  std::shared_ptr<const LoadedLists> lists_;
  std::vector<std::pair<Change, QString>> reversals_;
  std::shared_ptr<Unsaved> unsaved_ = std::make_shared<Unsaved>();
  Worker saver_{this};
};

}  // namespace gridwright::studio
