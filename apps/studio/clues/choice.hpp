#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "studio/core/workbench.hpp"

namespace gridwright::studio {

/// An entry, its clue, or both.
struct Chosen {
  EntryId entry{};
  ClueId clue{};
  bool operator==(const Chosen&) const = default;
};

/// The clue that is being worked on, and what can be done to it. It is the cursor's, unless a list has chosen one that
/// no square leads to.
class ClueChoice : public QObject {
 public:
  explicit ClueChoice(Workbench& bench);

  Workbench& bench() const { return bench_; }
  Session& session() const { return bench_.session(); }

  Chosen chosen() const;
  /// Null if it has none yet.
  const Clue* clue() const;
  bool is_pending() const;
  /// The answer as written, or from the grid; empty while a letter is missing.
  std::string answer() const;
  /// The pending clue that the entry had until its answer was changed; null if there is none.
  const Clue* former_clue(EntryId entry) const;

  void choose(Chosen wanted);
  /// Is called when the choice or the document may have changed, for as long as `owner` lasts.
  void watch(QObject* owner, std::function<void()> listener);

  /// One undo step on the chosen clue, which is made if there is none. A run of `typing` under one name is one step.
  void change(const std::string& name, const std::function<void(Document&, Clue&)>& edit, bool typing = false);
  /// The pending clue that was chosen last, or else the first that fits, goes where the cursor is.
  void place();
  void lift();
  void part();
  void remove();

 private:
  void note_clues();
  void tell();

  Workbench& bench_;
  Chosen picked_;
  ClueId last_pending_{};
  std::map<EntryId, ClueId> last_clues_;
  std::vector<std::function<void()>> listeners_;
};

}  // namespace gridwright::studio
