#pragma once

#include "studio/core/dialogs.hpp"
#include "studio/core/recovery.hpp"
#include "words/editable_list.hpp"

namespace gridwright::studio {

/// A word list that is open for editing, with its undo steps and its file. Whatever takes time in proportion to the
/// list is done in the background, and no other change can be made meanwhile. The lists that it lies over are named
/// by whole paths until it is saved.
class ListDocument : public QObject {
 public:
  enum class Change {
    Marks,  // the same words under the same ids
    Words,
    State,  // what it is busy with, or where it is saved
  };

  /// `window` is the parent of its messages.
  explicit ListDocument(QWidget* window);

  /// Null until it has been read.
  std::shared_ptr<const EditableList> list() const { return steps_.empty() ? nullptr : steps_[current_].list; }
  /// Of the list file; empty if it is new, or came from text.
  const std::string& path() const { return path_; }
  /// Where it was read from or last saved.
  const std::string& origin() const { return origin_; }
  QString name() const;
  bool is_modified() const { return list() != saved_ || packing_ != saved_packing_; }
  ListPacking packing() const { return packing_; }
  void set_packing(ListPacking packing);
  /// "Saving…"; empty when it is ready for changes.
  const QString& activity() const { return activity_; }
  bool is_ready() const { return list() && activity_.isEmpty(); }
  bool can_cancel() const { return list() && !activity_.isEmpty() && !saving_; }
  bool is_saving() const { return saving_; }
  bool has_changed_on_disk() const;

  std::function<void(Change)> on_change;
  std::function<void(const QString&)> on_message;

  /// Any kind of list. The window closes if there is none to show once the user has been told why it can't be read.
  void open(const std::string& path, const std::string& encoding = {});
  /// As unsaved changes to the file that it came from. Throws if it is damaged.
  void recover(std::unique_ptr<RecoveryCopy> copy);
  WorkGuard& guard() { return guard_; }
  /// With no words.
  void begin(const ListInfo& info);
  /// Unless `over_changes`, it refuses to replace what another program has written to the list's own file.
  void save(const std::string& path, bool over_changes, const std::function<void()>& then = nullptr);

  /// One undo step. If `change` throws, nothing is changed.
  void edit(const QString& name, Change kind, const std::function<void(EditableList&)>& change);
  using Retry = std::function<void(const std::string& encoding)>;
  /// The same, in the background. What `change` returns is told to the user. If it meets a file that is not UTF-8,
  /// `retry` gets the encoding that the user chooses.
  void edit_slowly(const QString& name, const QString& activity,
                   const std::function<QString(EditableList&, Diagnostics&)>& change, const Retry& retry = {});
  /// Background work that changes nothing, and returns what to tell the user.
  void consult(const QString& activity, const std::function<QString(const EditableList&)>& work);
  void cancel();

  // Empty if there is nothing.
  QString undo_name() const { return current_ > 0 ? steps_[current_].name : QString(); }
  QString redo_name() const { return current_ + 1 < steps_.size() ? steps_[current_ + 1].name : QString(); }
  void undo();
  void redo();

 private:
  struct Step {
    QString name;
    Change kind;
    std::shared_ptr<const EditableList> list;
  };

  void announce(Change change);
  WorkGuard::Draft draft() const;
  void record(Step step);
  void set_activity(const QString& activity);
  Worker::Failed complain(const QString& title, const Retry& retry = {});
  void warn(const Diagnostics& warnings) const;

  QWidget* window_;
  std::vector<Step> steps_;
  std::size_t current_ = 0;
  std::shared_ptr<const EditableList> saved_;
  std::string path_, origin_, stamp_;
  ListPacking packing_ = ListPacking::Plain, saved_packing_ = ListPacking::Plain;
  QString activity_;
  bool saving_ = false;
  WorkGuard guard_;
  Worker worker_{this};
};

}  // namespace gridwright::studio
